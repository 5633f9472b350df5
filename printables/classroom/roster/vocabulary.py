"""What school exports call their columns and rows, in English, Spanish, French and German.

Every word is as ``tables.heading`` leaves it.
"""

import re
from typing import Literal

from printables.formats.tables import heading

Kind = Literal["given", "family", "second family", "name", "nombre", "whole", "role", "id", "other"]

NAME_KINDS: tuple[Kind, ...] = ("given", "family", "second family", "name", "nombre", "whole")

_TITLES: dict[Kind, str] = {
    "given": "firstname firstnames first fname givenname givennames given forename forenames "
    "christianname prenom prenoms vorname vornamen rufname nombredepila primernombre",
    "family": "lastname lastnames last lname familyname family surname surnames secondname "
    "apellido apellidos primerapellido 1erapellido apellido1 apellidopaterno nomdefamille "
    "nomdusage nachname nachnamen familienname zuname langname",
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
    "id": "id sourcedid sisuserid sisid userid number idnumber identifier upn admissionnumber ine",
    "other": "class classe clase klasse group groups groupe grupo gruppe section form year grade "
    "curso email emailaddress mail correo courriel username login password no nr age date dob "
    "gender sex notes team teacher parent school score table house",
}
_KINDS = {title: kind for kind, titles in _TITLES.items() for title in titles.split()}
_WHOSE = re.compile(
    r"^(?:student|pupil|child|learner|player|schuler|schueler|eleve)s?"
    r"|(?:of(?:the)?(?:student|pupil|child)|del?(?:alumn[oa]|estudiante|eleve|etudiant|enfant)"
    r"|des(?:schulers|kindes)|eleve|alumno)$"
)
_VERSIONS = ("", "preferred", "legal")  # Where a file has several, the earlier is printed.

PUPIL_ROLE = re.compile(r"student|pupil|learner|child|alumn|estudiante|eleve|etudiant|schu?e?ler")
ADULT_ROLE = re.compile(
    r"teacher|instructor|guardian|parent|relative|admin|aide|assistant|^ta$|taenrol|proctor|staff"
    r"|observer|designer|manager|grader|builder|principal|counsell?or|coach|tutor|faculty|guest"
    r"|contact|mother|father|carer"
    r"|profesor|docente|maestr|padre|madre|enseignant|professeur|tuteur|responsable"
    r"|lehr|trainer|dozent|eltern|erziehung"
)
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
    r"|grade|school|schule|ecole|escuela|tournament|pupils|students|report|export(?:ed)?)\b"
)


def kind_of(title: str) -> tuple[Kind | None, int]:
    """What a column holds, and its rank among others of that kind.

    >>> kind_of("Student's Legal Forename"), kind_of("Parent first name")
    (('given', 2), (None, 0))
    """
    word = heading(title)
    if word in _KINDS:
        return _KINDS[word], 0
    stem = _WHOSE.sub("", word)
    for rank, version in enumerate(_VERSIONS):
        if stem.startswith(version) and (kind := _KINDS.get(stem.removeprefix(version))):
            if kind == "name" and version == "preferred":
                return "given", rank
            return kind, rank
    return None, 0
