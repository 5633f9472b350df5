"""What the cells of a roster say about a person: a role, a status, or nothing at all.

Patterns match text as ``tables.heading`` leaves it, unless they say otherwise.
"""

import re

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
    r"|Frau|Sr|Sra|Srta|Señora?|Pani|Dhr|Mevr|Juf|Meester)(?:\.| )|(?-i:TA\b:))"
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
