#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QCalendarWidget>

using namespace serpentine;

class CalendarWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWeekBeginsAsItsHeadingsDo() {
        TestWindow app;
        // As after a change of language: the window keeps the locale that it was made in.
        const bool onSunday = QLocale().firstDayOfWeek() == Qt::Sunday;
        app.window.setLocale(QLocale(onSunday ? "es_ES" : "en_US"));
        app.screens.navigator().go(route::Calendar());
        QCOMPARE(app.find<QCalendarWidget>()->firstDayOfWeek(), QLocale().firstDayOfWeek());
    }
};

SERPENTINE_TEST(CalendarWindowTest)
#include "calendar_window_test.moc"
