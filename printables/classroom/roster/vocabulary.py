"""What school exports call their columns and rows, in English, Spanish, French and German.

Every word is as ``tables.heading`` leaves it.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import Literal, get_args

from printables.classroom.roster.languages import ALSO_NAMES, LANGUAGES
from printables.formats.tables import heading

Kind = Literal[
    "given",
    "family",
    "second family",
    "name",
    "nombre",
    "whole",
    "particle",
    "nickname",
    "role",
    "id",
    "code",
    "email",
    "login",
    "status",
    "active",
    "left",
    "other",
]

NAME_KINDS: tuple[Kind, ...] = ("given", "family", "second family", "name", "nombre", "whole")

_TITLES: dict[Kind, str] = {
    "given": "firstname firstnames first fname givenname givennames given forename forenames "
    "christianname prenom prenoms vorname vornamen rufname nombredepila primernombre",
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
_VENDORS: dict[tuple[str, ...], dict[str, Kind]] = {
    ("longname", "forename"): {"name": "login"},  # WebUntis.
    ("langname", "vorname"): {"name": "login"},  # WebUntis, in German.
}
BARE_IDS = ("id", "number", "identifier")  # These may as well number a seat or a family.
AMBIGUOUS = frozenset(map(heading, ALSO_NAMES.split(",")))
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
    r"|^(?:class|classe|clase|klasse|year|form|group|groupe|grupo|gruppe):? \w?\d\w*:?$"
    r"|^(?:boys|girls|garcons|filles|chicos|chicas|ninos|ninas|jungen|madchen):?$"
    r"|^(?:moyenne|media|promedio) de\b|durchschnitt"
)
TITLE_WORD = re.compile(
    r"\b(?:class|classe|clase|klasse|list|liste|lista|klassenliste|roster|register|club|year"
    r"|grade|school|schule|ecole|escuela|tournament|pupils|students|report|export(?:ed)?"
    r"|dots (?:and|&) boxes|maths|primary|elementary|academy|term)\b"
)


def _translated(language: dict[str, str]) -> Iterator[tuple[str, Kind]]:
    def said(*keys: str) -> list[str]:
        return [heading(word) for key in keys for word in language.get(key, "").split(",") if word]

    titles = [(word, kind) for kind in get_args(Kind) for word in said(kind)]
    givens, families = said("given", "nombre"), said("family", "name")
    for given, joiner, family in product(givens, ["", *said("and")], families):
        titles += [(given + joiner + family, "whole"), (family + joiner + given, "whole")]
    for (word, kind), pupil in product(titles, said("pupil")):
        yield from ((word + pupil, kind), (pupil + word, kind))
    yield from reversed(titles)  # The last one wins, so a plain title beats a compound.


@cache
def _kinds() -> dict[str, Kind]:
    kinds = dict(pair for language in LANGUAGES.values() for pair in _translated(language))
    return kinds | {title: kind for kind, titles in _TITLES.items() for title in titles.split()}


def kinds_of(titles: Sequence[str]) -> list[tuple[Kind | None, int]]:
    """What each column of a header holds."""
    words = [heading(title) for title in titles]
    own = next((own for signs, own in _VENDORS.items() if set(signs) <= set(words)), {})
    return [(own[w], 0) if w in own else kind_of(t) for w, t in zip(words, titles, strict=True)]


@lru_cache(maxsize=4096)
def kind_of(title: str) -> tuple[Kind | None, int]:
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
