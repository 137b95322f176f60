#include "app/screens/calendar/month_view.h"
#include "tests/support/in_region.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QLabel>
#include <QTableView>

using namespace serpentine;

namespace {

/// Notes where each day is painted.
class WatchedMonth : public MonthView {
public:
    WatchedMonth() : MonthView({2040, 1, 1}, {}) {}

    mutable QMap<int, QList<QDate>> weeksByHeight;

protected:
    void paintCell(QPainter* /*painter*/, const QRect& cell, QDate date) const override {
        weeksByHeight[cell.top()] << date;
    }
};

} // namespace

class CalendarWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        if (!regionIsInEnvironment)
            QSKIP("The region does not come from the environment here.");
    }

    void theWeekIsTheRegionsAndItsNamesAreTheLanguages() {
        TestWindow app;
        const InRegion region({{"LC_TIME", "de_DE.UTF-8"}, {"LANG", "en_US.UTF-8"}});
        app.screens.navigator().go(route::Calendar());
        auto* month = app.find<QCalendarWidget>();
        QCOMPARE(month->firstDayOfWeek(), Qt::Monday);
        month->setSelectedDate({2025, 3, 11});
        QStringList labels;
        for (const QLabel* label : month->parentWidget()->findChildren<QLabel*>())
            labels << label->text();
        QVERIFY(labels.join(u' ').contains("Mon Tue Wed Thu Fri Sat Sun"));
        QVERIFY(labels.contains("March 2025") && labels.contains("Tuesday, 11 March 2025"));
    }

    void everyRowHasADayOfTheMonth() {
        for (const auto& [name, firstDay] : {std::pair("de_DE", Qt::Monday),
                                             {"en_US", Qt::Sunday},
                                             {"ar_EG", Qt::Saturday},
                                             {"dv_MV", Qt::Friday}}) {
            const InRegion region({{"LC_TIME", name}, {"LANG", "C"}});
            WatchedMonth month;
            month.show();
            for (QDate first(2026, 1, 1); first.year() < 2029; first = first.addMonths(1)) {
                month.setSelectedDate(first);
                month.weeksByHeight.clear();
                month.grab();
                qsizetype days = 0;
                for (const QList<QDate>& week : std::as_const(month.weeksByHeight)) {
                    const auto own = std::ranges::count(week, first.month(),
                                                        [](QDate day) { return day.month(); });
                    QVERIFY2(own > 0, qPrintable(first.toString()));
                    QCOMPARE(std::ranges::min(week).dayOfWeek(), firstDay);
                    days += own;
                }
                QCOMPARE(days, first.daysInMonth());
            }
        }
    }

    void anArrowLeadsFromTheTopRowToTheMonthBefore() {
        const InRegion region({{"LC_TIME", "de_DE"}, {"LANG", "C"}});
        WatchedMonth month;
        month.setSelectedDate({2027, 3, 1});
        QTest::keyClick(month.findChild<QTableView*>(), Qt::Key_Up);
        QCOMPARE(month.selectedDate(), QDate(2027, 2, 22));
    }
};

SERPENTINE_TEST(CalendarWindowTest)
#include "calendar_window_test.moc"
