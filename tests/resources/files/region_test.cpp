#include "resources/files/name_order.h"
#include "resources/files/time_words.h"
#include "tests/support/in_region.h"
#include "tests/support/suite.h"

#include <algorithm>

using namespace serpentine;

class RegionTest : public QObject {
    Q_OBJECT

    using Variables = QMap<QByteArray, QByteArray>;

    const QDateTime evening_{{2027, 3, 11}, {21, 4, 59}};

private Q_SLOTS:
    void initTestCase() {
        if (!regionIsInEnvironment)
            QSKIP("The region does not come from the environment here.");
    }

    void theRegionShapesDatesAndNumbers_data() {
        QTest::addColumn<Variables>("variables");
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const Variables& variables, const char* language,
                            const char* expected) {
            QTest::newRow(name) << variables << language << expected;
        };
        const char* german = "11.03.27 21:04 | 11 Mar | Monday | 12.670";
        const char* american = "3/11/27 9:04 PM | Mar 11 | Sunday | 12,670";
        row("Germany", {{"LANG", "de_DE.UTF-8"}}, "en", german);
        row("with a modifier", {{"LANG", "de_DE@euro"}}, "en", german);
        row("LC_ALL wins", {{"LC_ALL", "de_DE"}, {"LC_TIME", "en_US"}}, "en", german);
        row("only dates", {{"LANG", "en_US"}, {"LC_TIME", "en_GB"}}, "en",
            "11/03/2027 21:04 | 11 Mar | Monday | 12,670");
        row("only numbers", {{"LANG", "C"}, {"LC_NUMERIC", "de_DE"}}, "en",
            "3/11/27 9:04 PM | Mar 11 | Sunday | 12.670");
        row("Japan", {{"LANG", "ja_JP.UTF-8"}}, "en",
            "2027/03/11 21:04 | Mar 11 | Sunday | 12,670");
        row("Sweden", {{"LANG", "sv_SE"}}, "en",
            "2027-03-11 21:04 | 11 Mar | Monday | 12\u00a0670");
        for (const char* none : {"", "C", "C.UTF-8", "POSIX", "nonsense!"})
            row(QByteArray("none: ").append(none).constData(), {{"LANG", none}}, "en", american);
        row("none, in Portuguese", {{"LANG", "C.UTF-8"}}, "pt_BR",
            "11/03/2027 21:04 | 11 mar. | domingo | 12.670");
        row("America, in Portuguese", {{"LANG", "en_US"}}, "pt_BR",
            "3/11/27 9:04 PM | mar. 11 | domingo | 12,670");
    }

    void theRegionShapesDatesAndNumbers() {
        QFETCH(Variables, variables);
        QFETCH(QString, language);
        const InRegion region(variables, QLocale(language));
        const QStringList shown{TimeWords::exact(evening_), TimeWords::day(evening_.date()),
                                Locales::language().dayName(Locales::dates().firstDayOfWeek()),
                                QString("%L1").arg(12'670)};
        // A newer Qt puts a narrow space before "PM".
        QTEST(shown.join(" | ").replace(u'\u202f', u' '), "expected");
        QCOMPARE(QCoreApplication::translate("", "%Ln", nullptr, 12'670), shown.last());
    }

    void aMomentIsToldFromToday() {
        const InRegion region(Variables{{"LANG", "de_DE"}});
        const auto after = [this](int days) {
            return TimeWords::moment(evening_.toUTC(), {evening_.date().addDays(days), {0, 1}});
        };
        QCOMPARE(after(0), "today, 21:04");
        QCOMPARE(after(1), "yesterday, 21:04");
        QCOMPARE(after(2), "Thursday, 21:04");
        QCOMPARE(after(6), "Thursday, 21:04");
        QCOMPARE(after(7), "11 March, 21:04");
        QCOMPARE(after(300), "11 March 2027, 21:04");
        // The computer's clock has been set back.
        QCOMPARE(after(-1), "11 March, 21:04");
    }

    void noRegionBringsItsOwnNames() {
        for (const QLocale& locale : QLocale::matchingLocales(
                 QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyCountry)) {
            const InRegion region(Variables{{"LANG", locale.name().toUtf8()}});
            const QString date = TimeWords::longDate(evening_.date());
            QVERIFY2(date == "Thursday, 11 March 2027" || date == "Thursday, March 11, 2027",
                     qPrintable(locale.name()));
            const QString exact = TimeWords::exact(evening_);
            QVERIFY2(exact.contains("11") && !exact.contains("59"), qPrintable(exact));
        }
    }

    void aClockShowsHoursOnlyWhenThereAreSome() {
        QCOMPARE(TimeWords::clock(-5000), "0:00");
        QCOMPARE(TimeWords::clock(125'999), "2:05");
        QCOMPARE(TimeWords::clock(3'725'000), "1:02:05");
    }

    void namesSortByValueAndIgnoreCase() {
        const QStringList sorted{"",        "alberto",  "Álvaro",    "Bea",
                                 "level 2", "Level 10", "LEVEL 100", "Level 99999999999999999999",
                                 "Zoe",     "Zoë"};
        const InRegion region(Variables{{"LANG", "C"}}, QLocale::c());
        QStringList names(sorted.rbegin(), sorted.rend());
        std::ranges::sort(names, namedBefore);
        QCOMPARE(names, sorted);
        QVERIFY(!namedBefore("ana", "ANA") && !namedBefore("ANA", "ana"));
    }
};

SERPENTINE_TEST(RegionTest)
#include "region_test.moc"
