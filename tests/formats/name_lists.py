"""Model-written names, by code page and language. The spelling rules were tuned on these."""

_LISTS = """
cp1252 Nordic: Søren Kjær, Bjørn Sæther, Åse Ødegård, Jørgen Møller, Märta Sjöström, Øyvind Røed
cp1252 Icelandic: Þóra Guðmundsdóttir, Sigurður Ægisson, Dagný Ýr, Hafþór Björnsson, Davíð Örn
cp1252 Rarer: Aðalheiður Dýrunn, Valtýr Gýmisson, Aþena Brontë, Starkaður Eyþórsson
cp1252 French: Hélène Lefèvre, François Bœuf, Maëlle Noël, Anaïs Côté, Benoît Lévêque, Ève Pâris
cp1252 German: Jörg Müller, Käthe Weiß, Özlem Schäfer, JÜRGEN STRAßER, Günther Groß
cp1252 Iberian: José Muñoz, Mª Ángeles Peña, João Gonçalves, Inês Simões, Antônio Araújo, Núria Solà
cp1252 Mixed: Seán O’Néill, Niccolò Calì, Zoë D´Arcy, Siân Rees, Tõnu Mägi, Ka’iulani Lee, Miloš Žak
cp1250 Czech: Jiří Dvořák, Tomáš Černý, Matěj Kučera, Kateřina Růžičková, Zdeněk Šťastný
cp1250 Polish: Łukasz Wróbel, Michał Dąbrowski, Zofia Kamińska, Paweł Wiśniewski, Bożena Kędzior
cp1250 Southern: Gergő Szűcs, Ivana Petrović, Đuro Kovač, Ştefan Bălan, Mădălina Niţă
cp1254 Turkish: Ayşe Yılmaz, Çağla Şahin, İbrahim Doğan, Aslı Öztürk, Barış Aydın
cp1257 Baltic: Eglė Žukauskaitė, Rūta Šimkutė, Jānis Bērziņš, Līga Kalniņa, Mārtiņš Ozols
mac-roman Western: José Muñoz, Ana López, María García, Jörg Müller, Hélène Lefèvre
cp850 Western: José Muñoz, Ana López, María García, Jörg Müller, Hélène Lefèvre
cp1251 Cyrillic: Иван Петров, Мария Смирнова, Олексій Шевченко, Дарья Кузнецова, Георги Димитров
cp1253 Greek: Γιώργος Παπαδόπουλος, Μαρία Νικολάου, Ελένη Γεωργίου, Νίκος Βλάχος, Σοφία Δήμου
cp1255 Hebrew: נועה כהן, דוד לוי, תמר מזרחי, יוסף פרץ, מאיה ביטון
cp1256 Arabic: محمد أحمد, فاطمة الزهراء, يوسف حسن, مريم خالد, عمر العلي
cp874 Thai: สมชาย ใจดี, สุดา รักไทย, ณัฐพล ศรีสุข, กมลชนก ทองคำ, ปรีชา วงศ์ใหญ่
gbk Chinese: 陆小舟, 孟雨桐, 王子涵, 李思远, 张伟
big5 Chinese: 陳怡君, 林志豪, 黃雅婷, 張家瑋, 吳承恩
shift_jis Japanese: 佐藤 花子, 鈴木 太郎, 高橋 さくら, 田中 蓮, 渡辺 結衣
euc_kr Korean: 김민준, 이서연, 박지호, 최수아, 정예준
"""

NAMES = {
    tuple(title.split()): names.split(", ")
    for title, names in (line.split(": ") for line in _LISTS.strip().splitlines())
}
