"""Column titles in school languages beyond the four of ``vocabulary``. They are model-written.

"nombre" is a given name beside a surname, and a whole name alone; "name" is the other way about.
"pupil" may stand before or after a title, and "and" joins a given and a family title into one.
"""

# fmt: off
LANGUAGES: dict[str, dict[str, str]] = {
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

# Titles that are also people's names, and so need more evidence.
ALSO_NAMES = "ad, adi, ho, ime, jina, meno, nama, nev, nimi, ten, नाम, নাম, 성, שם"
