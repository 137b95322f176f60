#include "app/ui/arrow_focus.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QApplication>
#include <QDialog>
#include <QPushButton>
#include <QTabBar>

using namespace serpentine;

class KeyNavigationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anArrowStaysInItsRowBelowAWideField() {
        QWidget page;
        QWidget tile(&page);
        QWidget next(&page);
        QWidget field(&page);
        tile.setGeometry(100, 40, 100, 80);
        next.setGeometry(204, 40, 100, 80);
        field.setGeometry(150, 10, 500, 24);
        QCOMPARE(neighbourTowards(Qt::Key_Right, tile, QList{&field, &next}), &next);
    }

    void arrowsAndEnterLeadFromTheTabsToADialogThatShowsItsFocus() {
        TestWindow app;
        app.trigger("scores");
        QVERIFY(qobject_cast<QTabBar*>(app.window.focusWidget()));
        for (int step = 0; step < 3; ++step)
            app.press(Qt::Key_Right);
        QCOMPARE(app.window.focusWidget(), app.find("reset"));
        QVERIFY(showsFocus(*app.find("reset")));
        app.press(Qt::Key_Return);
        QVERIFY(app.find<QDialog>());
        QVERIFY(app.find<QDialog>()->testAttribute(Qt::WA_KeyboardFocusChange));
    }

    void upAndDownLeaveASliderAsItIs() {
        TestWindow app({.game = "gems", .mode = "zen", .seed = 1});
        app.click("pause");
        const int volume = app.profile.settings.volume();
        app.find("volume")->setFocus();
        app.press(Qt::Key_Left);
        QCOMPARE(app.profile.settings.volume(), volume - 5);
        app.press(Qt::Key_Down);
        QCOMPARE(app.window.focusWidget(), app.find("musicVolume"));
        QCOMPARE(app.profile.settings.volume(), volume - 5);
    }
};

SERPENTINE_TEST(KeyNavigationTest)
#include "key_navigation_test.moc"
