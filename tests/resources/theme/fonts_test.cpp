#include "resources/theme/lettering.h"
#include "tests/support/suite.h"

#include <QRawFont>
#include <QtEndian>

using namespace serpentine;

class FontsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachFaceComesFromItsOwnFile_data() {
        QTest::addColumn<QFont>("font");
        QTest::addColumn<QString>("family");
        QTest::addColumn<int>("weight");
        QTest::newRow("title") << titleFont(20) << "Comfortaa" << 700;
        QTest::newRow("heavy") << heavyFont(20) << "Manrope" << 800;
        QTest::newRow("text") << textFont(20) << "Manrope" << 600;
    }

    // Qt reports the weight that was asked for, whatever it found, so this reads the file's own.
    void eachFaceComesFromItsOwnFile() {
        QFETCH(QFont, font);
        QFETCH(QString, family);
        QFETCH(int, weight);
        const QRawFont face = QRawFont::fromFont(font);
        QVERIFY2(face.familyName().startsWith(family), qPrintable(face.familyName()));
        const QByteArray weightClass = face.fontTable("OS/2").sliced(4, 2);
        QCOMPARE(qFromBigEndian<quint16>(weightClass.constData()), weight);
    }
};

SERPENTINE_TEST(FontsTest)
#include "fonts_test.moc"
