#include "resources/dialogs/message_box.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QWindow>

using namespace serpentine;

class FloatingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDialogIsCutOutAndCentredOnItsDimmedWindow() {
        TestWindow app;
        app.window.setGeometry(0, 0, 800, 600);
        QMessageBox& box = showMessage(&app.window, {.paragraphs = {"Ready?"}});
        QVERIFY(QTest::qWaitForWindowExposed(&box));
        QVERIFY(box.windowHandle()->flags().testFlag(Qt::FramelessWindowHint));
        QVERIFY(box.mask().contains(box.rect().center()));
        QVERIFY(!box.mask().contains(QPoint(3, 3)));
        // The offscreen platform keeps a frame of two pixels.
        QVERIFY((box.geometry().center() - app.window.geometry().center()).manhattanLength() <= 4);
        QVERIFY(app.find("dimmer"));
        QCOMPARE(app.find("dimmer")->geometry(), app.window.rect());
        QTest::keyClick(&box, Qt::Key_Escape);
        QVERIFY(!app.find("dimmer"));
    }

    void aMenuHasNoCorners() {
        TestWindow app;
        QMenu menu(&app.window);
        menu.addAction("One");
        menu.popup({});
        QVERIFY(menu.mask().contains(menu.rect().center()));
        QVERIFY(!menu.mask().contains(QPoint(1, 1)));
    }

    void aListHasAFrameButNoCorners() {
        TestWindow app;
        QComboBox box(&app.window);
        box.addItems({"One", "Two"});
        box.showPopup();
        QWidget& list = *box.view()->window();
        QVERIFY(list.mask().contains(list.rect().center()));
        QVERIFY(!list.mask().contains(QPoint(1, 1)));
        QCOMPARE(list.grab().toImage().pixelColor(2, list.height() / 2).alpha(), 255);
    }

    void theEditorsDialogsKeepTheDesktopsFrame() {
        TestWindow app;
        app.screens.navigator().go(route::Editor());
        const QMessageBox& box = showMessage(app.find<QPushButton>(), {.paragraphs = {"Ready?"}});
        QVERIFY(!box.windowFlags().testFlag(Qt::FramelessWindowHint));
        QVERIFY(box.mask().isEmpty());
        QVERIFY(!app.find("dimmer"));
    }
};

SERPENTINE_TEST(FloatingTest)
#include "floating_test.moc"
