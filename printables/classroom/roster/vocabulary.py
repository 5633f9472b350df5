"""The words that school exports use for columns, roles, statuses and rows that are no pupils.

Words and patterns are as ``tables.heading`` leaves them, unless a comment says otherwise.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import Literal, get_args

from printables.formats.tables import (
    heading,
)

TitleKind = Literal[
    "given", "family", "second family", "name", "nombre", "whole", "particle", "nickname",
    "role", "id", "code", "email", "login", "status", "active", "left", "other",
]  # fmt: skip

NAME_KINDS: tuple[TitleKind, ...] = ("given", "family", "second family", "name", "nombre", "whole")

# English, Spanish, French and German.
_TITLES: dict[TitleKind, str] = {
    "given": "firstname firstnames first fname givenname givennames given forename forenames "
    "christianname prenom prenoms vorname vornamen rufname nombredepila primernombre "
    "premierprenom 1erprenom prenom1 erstervorname",
    "family": "lastname lastnames last lname familyname family surname surnames secondname "
    "apellido apellidos primerapellido 1erapellido apellido1 apellidopaterno nomdefamille "
    "nomdusage nachname nachnamen familienname zuname langname longname",
    "second family": "segundoapellido 2oapellido apellido2 apellidomaterno",
    "name": "name names nom noms namen",  # The surname, beside a given name.
    "nombre": "nombre nombres",  # The given name, beside a surname.
    "whole": "fullname displayname student students pupil pupils child children learner learners "
    "player players participant participants member members lastfirst firstlast sortablename "
    "lastnamefirstname firstnamelastname surnameforename forenamesurname surnamefirstname "
    "nameandsurname firstandlastname "
    "nombrecompleto nombreyapellidos nombreyapellido nombresyapellidos apellidosynombre "
    "apellidoynombre apellidosynombres apellidosnombre alumno alumna alumnos alumnoa alumnado "
    "estudiante estudiantes nomcomplet nomprenom prenomnom nometprenom prenometnom eleve eleves "
    "etudiant etudiants schuler schulerin schulerinnen schueler kind kinder teilnehmer "
    "vollstandigername vollername namevorname nachnamevorname vornamenachname vorundnachname",
    "role": "role roles rol rolle rollen usertype userrole courserole type typ tipo profil perfil "
    "enrollmenttype enrolmenttype fonction funktion",
    # These order namesakes, so a new word here would swap their records. Add it to "code".
    "id": "id sourcedid sisuserid sisid userid number idnumber identifier upn admissionnumber ine",
    "code": "orgdefinedid externalid externkey localid stateid uniqueid personid uln admissionno "
    "admno idno matricula matricule matrikelnummer nia numeroetudiant",
    "email": "email emailaddress mail correo correoelectronico courriel emailadresse adressemail "
    "adressedecourriel direcciondecorreo schoolemail primaryemail",
    "login": "username login loginid sisloginid userprincipalname benutzername usuario identifiant",
    "nickname": "nickname spitzname apodo surnom",
    "status": "status state enrollmentstatus enrolmentstatus enrollstatus enrollmentstate "
    "registrationstatus rollstatus accountstatus currentstatus statut estado situacion stato",
    "active": "active isactive enabled enableduser enrolled onroll current aktiv actif activo",
    "left": "withdrawn leaver hasleft inactive archived leavingdate "
    "dateofleaving dateleft leftdate "
    "exitdate withdrawaldate withdrawdate austrittsdatum datedesortie fechadebaja",
    "other": "class classe clase klasse group groups groupe grupo gruppe section form year grade "
    "curso password no nr age date dob "
    "gender sex notes team teacher parent school score table house "
    "subject topic room phone item quantity time activity",
}
_PREFERRED = ("knownas", "goesby", "chosenname", "preferred", "prenomusuel", "nombrepreferido")
# Where a vendor's header, known by the titles on the left, uses a title in a way of its own.
_VENDORS: dict[tuple[str, ...], dict[str, TitleKind]] = {
    ("longname", "forename"): {"name": "login"},  # WebUntis.
    ("langname", "vorname"): {"name": "login"},  # WebUntis, in German.
}
BARE_IDS = ("id", "number", "identifier")  # These may as well number a seat or a family.
# Titles that are also people's names, and so need more evidence.
_ALSO_NAMES = "ad adi ho ime jina meno nama nev nimi ten नाम নাম 성 שם"
AMBIGUOUS = frozenset(map(heading, _ALSO_NAMES.split()))
LABELS_AND_NAMES = ("dean", "head", "house", "klas", "parent")  # Never signs of a heading.
# Pieces of unknown titles: those that speak of a name, and those of somebody or something else.
NAME_PIECE = re.compile(r"name(?!nt)|namn|naam|navn|(?<!o)nom(?!in)|nimi|apell?id")
NOT_THE_PUPIL = re.compile(
    r"parent|guardian|father|mother|mum|mom|dad|carer|contact|emergency|teacher|tutor|staff|coach"
    r"|partner|buddy|friend|sibling|opponent|[pm]adre|pere$|mere$|respons|prof|enseign|eltern|vater"
    r"|mutter|lehr|erzieh|ouder|middle|deuxieme|segundonombre|zweit|user|login|screen|school|ecole"
    r"|schul|class|klas|course|group|team|house|room|club|section|pet|favou?rite|colou?r|city|town"
    r"|country|address|street|birth|language|comment|allerg|passw"
)
_WHOSE = re.compile(
    r"^(?:student|pupil|child|learner|player|schuler|schueler|eleve)s?"
    r"|(?:of(?:the)?(?:student|pupil|child)|del?(?:alumn[oa]|estudiante|eleve|etudiant|enfant)"
    r"|des(?:schulers|kindes)|eleve|alumno)$"
)
_VERSIONS = ("", "preferred", "legal")  # In order of rank.

TEST_USER = re.compile(
    r"^(?:teststudent|studenttest|testuser|demostudent|estudiantedeprueba|etudianttest|elevetest"
    r"|testschuler|testteilnehmer)$|previewuser"
)
SUMMARY = re.compile(
    r"(?:points|pointspossible|maxpoints|maximumpoints|outof|date|duedate|manualposting|muted"
    r"|(?:class|overall|group)?average|(?:grand)?total(?:students|pupils|alumnos|eleves)?|count"
    r"|puntos|puntosposibles|fecha|promedio|pointspossibles|moyenne|punkte|moglichepunkte|datum"
    r"|summe|gesamt|anzahl|durchschnitt)[0-9]*|[0-9]+(?:students|pupils|alumnos|eleves|schuler)"
)
# Section headings and footers, as ``text.fold`` leaves them.
MARGINAL = re.compile(
    r"\d+[./-]\d+[./-]\d+|^(?:page|pagina|seite) \d"
    r"|^(?:boys|girls|garcons|filles|chicos|chicas|ninos|ninas|jungen|madchen):?$"
    r"|^(?:moyenne|media|promedio) de\b|durchschnitt"
)
TITLE_WORD = re.compile(
    r"\b(?:class|classe|clase|klasse|list|liste|lista|klassenliste|roster|register|club|year"
    r"|grade|school|schule|ecole|escuela|tournament|pupils|students|report|export(?:ed)?"
    r"|dots (?:and|&) boxes|maths|primary|elementary|academy|term)\b"
)
PUPIL_ROLE = re.compile(
    r"student|pupil|learner|child|alumn|estudiante|eleve|etudiant|schu?e?ler|alun|leerling|uczen"
    r"|^(?:member|attendee|participant|player|teilnehmer)"
)
ADULT_ROLE = re.compile(
    r"teacher|teaching|instructor|guardian|parent|relative|administrat|^admin$|^ta$|taenrol|proctor"
    r"|staff|principal|counsell?or|faculty|mother|father|carer|profess?or|lecturer|educator|^adult"
    r"|^dean$|headm|^head$|deputyhead|^senco$|therapist|psycholog|employee|paraprof|substitute"
    r"|docent|maestr|padre|madre|enseignant|professeur|tuteur|lehr|dozent|eltern|erziehung"
    r"|insegnante|leraar|leerkracht|nauczyciel|учитель"
)
# Adults in a school's system, but children where the column lists class jobs.
ADULT_OR_JOB = re.compile(
    r"admin|aide|assistant|observer|designer|manager|grader|builder|coach|tutor|guest|contact"
    r"|responsable|trainer|librarian|volunteer|supervisor|coordinator|director|mentor|nurse|owner"
)
CLASS_JOB = re.compile(
    r"helper|monitor|captain|keeper|recorder|reporter|prefect|^peer|^teachers(?:pet|assistant)"
    r"|^(?:supplies|supply|materials?|project|resources?|equipment|time|team|line|door|stage)"
)
# On text as it was typed.
ADULT_NAME = re.compile(
    r"^(?:(?:Mr|Mrs|Ms|Mx|Miss|Dr|Prof|Professor|Sir|Coach|Teacher|Mme|Mlle|Madame|Monsieur|Herr"
    r"|Frau|Sr|Sra|Srta|Señora?|Pani|Dhr|Mevr|Juf|Meester)(?:\.| ))"
    r"|(?:\(| [-–] )(?:TA|LSA|HLTA|[\w ]*(?:teacher|assistant|staff|parent|aide|adult|helper))\)?$"
    r"|(?:先生|老师|老師|선생님)$",
    re.IGNORECASE,
)
LEFT = re.compile(
    r"withdr[ae]w|deceased|^left(?:school)?$|leaver|inactiv|^not(?:active|enroll?ed|current)"
    r"|^(?:un|dis|de)enroll?ed|drop(?!off|in)|deleted|^transferr?(?:ed)?(?:out)?$|graduated|expelled|exited"
    r"|^former|archived|removed|offroll|cancell?ed|suspended|disabled|deactivated|^moved"
    r"|^baja|retirad|trasladad|^radie|^sortie?$|^partie?$|inactif|abgemeldet|ausgetreten|inaktiv"
    r"|abgang|ausgeschult|uitgeschreven|ritirat|transferid"
)
# Statuses that a vendor gives as numbers, by the column's exact title.
LEFT_CODES = {"enrollstatus": ("1", "2", "3")}  # PowerSchool.
YES = frozenset({"yes", "y", "true", "1", "x", "ja", "oui", "si"})
NO = frozenset({"no", "n", "false", "0", "nein", "non"})
# What stands in a cell that had to be filled, as it was typed. "Na" and "Null" are names.
PLACEHOLDER = re.compile(r"[-_.–—*?/]+|[Nn]/[Aa]|[FL]NU|N[FL]N|NULL|\(?(?:none|blank)\)|none")
# A list's own numbering, as it was typed.
BULLET = re.compile(r"^(?:\(?[0-9]{1,5}(?: ?[-–:] |[.) ])\s*|[-•–]\s+|\*+\s*)(?=[^\W\d])")

# Column titles in other school languages. They are model-written.
# "pupil" may stand before or after a title, and "and" joins a given and a family title into one.
# fmt: off
_TRANSLATIONS: dict[str, dict[str, str]] = {
    "Arabic, Persian and Urdu": {
        "nombre": "الاسم, اسم, نام", "given": "الاسم الأول, الاسم الشخصي, پہلا نام",
        "family": "اسم العائلة, اللقب, الاسم الأخير, الاسم العائلي, النسب, نام خانوادگی, آخری نام",
        "whole": "الاسم الكامل, الطالب, پورا نام", "and": "و", "other": "الصف, کلاس",
        "pupil": "الطالب, الطالبة, التلميذ, دانش آموز, طالب علم کا"},
    "Bengali": {"nombre": "নাম", "given": "প্রথম নাম", "family": "পদবি", "pupil": "শিক্ষার্থীর"},
    "Chinese and Japanese": {
        "nombre": "名字, 名前", "given": "名", "family": "姓, 姓氏, 苗字",
        "whole": "姓名, 氏名, 学生, 學生, 生徒名, 児童名, なまえ",
        "pupil": "学生, 學生, 生徒, 児童",
        "code": "学号, 學號, 学籍番号", "other": "班级, 班級, 性别, 性別, 組, クラス, 出席番号"},
    "Czech and Slovak": {
        "nombre": "jméno, meno", "given": "křestní jméno", "family": "příjmení, priezvisko",
        "whole": "celé jméno", "pupil": "žáka, žiaka", "and": "a", "other": "třída, trieda"},
    "Danish, Norwegian and Swedish": {
        "name": "navn, namn", "given": "fornavn, förnamn", "whole": "elev, elever",
        "family": "efternavn, etternavn, efternamn", "pupil": "elev, elevens", "and": "og, och",
        "other": "klass"},
    "Dutch": {
        "name": "naam", "given": "voornaam, roepnaam", "family": "achternaam, familienaam",
        "particle": "tussenvoegsel, tussenvoegsels, voorvoegsel", "pupil": "leerling", "and": "en",
        "whole": "volledige naam, leerling, leerlingen", "other": "klas, groep"},
    "Finnish": {
        "name": "nimi", "given": "etunimi", "family": "sukunimi", "whole": "oppilas",
        "pupil": "oppilaan", "and": "ja", "other": "luokka"},
    "Greek": {
        "nombre": "όνομα", "family": "επώνυμο, επίθετο", "whole": "ονοματεπώνυμο",
        "pupil": "μαθητή", "and": "και", "other": "τάξη, τμήμα"},
    "Hebrew": {
        "nombre": "שם", "given": "שם פרטי", "family": "שם משפחה", "whole": "שם מלא",
        "pupil": "התלמיד, תלמיד", "other": "כיתה"},
    "Hindi": {
        "nombre": "नाम", "given": "पहला नाम, प्रथम नाम", "family": "उपनाम, कुलनाम, अंतिम नाम",
        "whole": "पूरा नाम", "pupil": "छात्र का, विद्यार्थी का", "other": "कक्षा"},
    "Hungarian": {
        "name": "név", "given": "keresztnév, utónév", "family": "vezetéknév, családnév",
        "whole": "teljes név, tanuló, tanuló neve", "and": "és", "other": "osztály"},
    "Indonesian and Malay": {
        "nombre": "nama", "given": "nama depan", "family": "nama belakang, nama keluarga",
        "whole": "nama lengkap, nama penuh", "pupil": "siswa, murid, pelajar, peserta didik",
        "code": "nis, nisn", "other": "kelas"},
    "Italian": {
        "nombre": "nome", "family": "cognome", "whole": "nominativo, alunno, alunni, studente",
        "pupil": "alunno, studente, dell'alunno", "and": "e"},
    "Korean": {"nombre": "이름", "family": "성", "whole": "성명, 학생명", "pupil": "학생"},
    "Polish": {
        "given": "imię, imiona", "family": "nazwisko", "whole": "uczeń, uczniowie",
        "pupil": "ucznia, dziecka", "and": "i", "other": "klasa"},
    "Portuguese": {
        "nombre": "nome", "given": "primeiro nome, nome próprio", "and": "e", "other": "turma",
        "family": "sobrenome, apelido, último nome", "whole": "nome completo, aluno, alunos",
        "pupil": "do aluno, da aluna, do estudante"},
    "Romanian": {
        "name": "nume, numele", "given": "prenume, prenumele", "family": "nume de familie",
        "pupil": "elev, elevului", "and": "și", "other": "clasa"},
    "Russian, Ukrainian and Bulgarian": {
        "nombre": "имя, ім'я, име", "family": "фамилия, прізвище, презиме", "and": "и, та, і",
        "whole": "ФИО, ФИ, ПІБ, ученик, учень, фамилия имя отчество", "pupil": "ученика, учня",
        "other": "класс, клас"},
    "Serbian and Croatian": {
        "nombre": "ime", "family": "prezime", "whole": "učenik", "pupil": "učenika", "and": "i",
        "other": "razred"},
    "Swahili": {"nombre": "jina", "given": "jina la kwanza", "family": "jina la ukoo"},
    "Tagalog": {"nombre": "pangalan", "family": "apelyido", "whole": "buong pangalan"},
    "Tamil": {"nombre": "பெயர்", "given": "முதல் பெயர்", "family": "குடும்பப் பெயர்"},
    "Thai": {"nombre": "ชื่อ", "family": "นามสกุล, สกุล", "pupil": "นักเรียน"},
    "Turkish": {
        "nombre": "ad, adı, adi, isim", "family": "soyad, soyadı, soyadi, soyisim", "and": "ve",
        "whole": "öğrenci", "pupil": "öğrenci, öğrencinin", "other": "sınıf, sinif, sınıfı"},
    "Vietnamese": {
        "nombre": "tên", "family": "họ, họ đệm, họ và tên đệm", "pupil": "học sinh", "and": "và",
        "other": "lớp, stt"},
}
# fmt: on


def _translated(language: dict[str, str]) -> Iterator[tuple[str, TitleKind]]:
    """Every title that one language's words make, with its kind."""

    def said(*keys: str) -> list[str]:
        return [heading(word) for key in keys for word in language.get(key, "").split(",") if word]

    titles = [(word, kind) for kind in get_args(TitleKind) for word in said(kind)]
    givens, families = said("given", "nombre"), said("family", "name")
    for given, joiner, family in product(givens, ["", *said("and")], families):
        titles += [(given + joiner + family, "whole"), (family + joiner + given, "whole")]
    for (word, kind), pupil in product(titles, said("pupil")):
        yield from ((word + pupil, kind), (pupil + word, kind))
    yield from reversed(titles)  # The last one wins, so a plain title beats a compound.


@cache
def _kinds() -> dict[str, TitleKind]:
    kinds = dict(pair for language in _TRANSLATIONS.values() for pair in _translated(language))
    return kinds | {title: kind for kind, titles in _TITLES.items() for title in titles.split()}


def kinds_of(titles: Sequence[str]) -> list[tuple[TitleKind | None, int]]:
    """What each column of a header holds."""
    words = [heading(title) for title in titles]
    own = next((own for signs, own in _VENDORS.items() if set(signs) <= set(words)), {})
    return [(own[w], 0) if w in own else kind_of(t) for w, t in zip(words, titles, strict=True)]


@lru_cache(maxsize=4096)
def kind_of(title: str) -> tuple[TitleKind | None, int]:
    """What a column holds, and its rank among others of that kind.

    >>> kind_of("Student's Legal Forename"), kind_of("Parent first name")
    (('given', 2), (None, 0))
    """
    word = heading(title)
    if word in _kinds():
        return _kinds()[word], 0
    if word in _PREFERRED:
        return "given", 1
    stem = _WHOSE.sub("", word)
    for rank, version in enumerate(_VERSIONS):
        if stem.startswith(version) and (kind := _kinds().get(stem.removeprefix(version))):
            if kind == "name" and version == "preferred":
                return "given", rank
            return kind, rank
    return None, 0
