#include "app/data/files/backups.h"
#include "app/screens/settings/settings_dialog.h"
#include "app/ui/pad_navigation.h"
#include "tests/app/data/sample_games.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QStandardPaths>

using namespace serpentine;
using namespace serpentine::samples;

class BackupWindowTest : public QObject {
    Q_OBJECT

    /// By pad, from the settings' first tab to a button of the last.
    static void reach(TestWindow& app, const QString& button) {
        app.trigger("settings");
        QVERIFY(QTest::qWaitForWindowActive(app.find<SettingsDialog>()));
        navigateBy(PadButton::LeftShoulder);
        QCoreApplication::processEvents();
        navigateBy(PadButton::Down);
        navigateBy(button == "backUp" ? PadButton::Left : PadButton::Right);
        QVERIFY(app.find(button)->hasFocus());
    }

    static void useFile(TestWindow& app, const QString& path) {
        navigateBy(PadButton::A);
        QTRY_VERIFY(app.find<QFileDialog>());
        auto* field = app.find<QLineEdit>("fileNameEdit");
        field->setText(path);
        QTest::keyClick(field, Qt::Key_Return);
        QTRY_VERIFY(!app.find<QFileDialog>());
        app.finishStoreJobs();
    }

private Q_SLOTS:
    void initTestCase() { QStandardPaths::setTestModeEnabled(true); }

    void everythingMovesThroughTheSettingsAndShowsAtOnce() {
        const QTemporaryDir stick;
        const QString backup = stick.filePath("backup.sqlite");
        {
            TestWindow old;
            old.store({game(5), game(6)});
            old.profile.settings.choose(Settings::themeChoice(), "contrast");
            old.profile.settings.choose(Settings::languageChoice(), "es");
            reach(old, "backUp");
            useFile(old, backup);
            QVERIFY(old.find<QLabel>("backupNews")->text().contains("Ana"));
        }
        TestWindow app;
        reach(app, "restore");
        useFile(app, backup);
        QCOMPARE(app.storedGames().size(), 2);
        const auto* dialog = app.find<SettingsDialog>();
        QTRY_COMPARE(dialog->windowTitle(), "Ajustes");
        QCOMPARE(dialog->findChild<QComboBox*>("theme")->currentData(), "contrast");
        QVERIFY(app.find("restore")->hasFocus());
        QCOMPARE(app.find<QLabel>("backupNews")->text(),
                 Belongings::tr("%1 is back, with %2.")
                         .arg("Ana", Belongings::tr("%Ln game(s)", nullptr, 2)) +
                     ' ' + Belongings::tr("The settings are back."));
    }
};

SERPENTINE_TEST(BackupWindowTest)
#include "backup_window_test.moc"
