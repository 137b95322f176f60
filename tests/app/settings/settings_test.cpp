#include "app/settings/keys_page.h"
#include "app/settings/progress.h"
#include "tests/support/disk_faults.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace serpentine;

class SettingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { QFile::remove(path()); }

    void filesOfVersionOneOpenWhole() {
        const Settings settings(SOURCE_DIR "/tests/data/profile-1/settings.ini");
        QCOMPARE(settings.playerName(), "Zoë, the second");
        QCOMPARE(settings.valueOf(Settings::themeChoice()), "contrast");
        QCOMPARE(settings.valueOf(Settings::languageChoice()), "pt_BR");
        QCOMPARE(settings.animationSpeed(), 1.5);
        QCOMPARE(settings.volume(), 25);
        QVERIFY(settings.muted() && settings.reducedMotion());
        QCOMPARE(settings.keys().summary(0), "T ← ↓ →");
    }

    void everyVersionOfProgressOpensWhole() {
        for (const QString version : {"1", "2"}) {
            QFile::remove(path());
            QVERIFY(
                QFile::copy(SOURCE_DIR "/tests/data/profile-" + version + "/progress.ini", path()));
            QCOMPARE(Progress(path()).stars("puzzles/first-light"), 3);
            QCOMPARE(QSettings(path(), QSettings::IniFormat).value("version").toInt(), 2);
        }
    }

    void aDamagedFileGivesDefaultsAndIsUsableAgain() {
        QFile file(path());
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(
            "\xff\xfe[[\n[preferences]\nvolume=900\ntheme=plaid\nanimation=0\nkeys=1@1\n[broken");
        file.close();
        {
            Settings settings(path());
            QCOMPARE(settings.volume(), 60);
            QCOMPARE(settings.valueOf(Settings::themeChoice()), "system");
            QCOMPARE(settings.animationSpeed(), 1.0);
            QVERIFY(settings.keys() == KeyBindings());
            settings.setVolume(10);
        }
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(file.readAll().contains("volume=10"));
    }

    void restoringDefaultsKeepsTheName() {
        Settings settings(path());
        settings.setPlayerName("  Ana  ");
        settings.setMuted(true);
        settings.restoreDefaults();
        QCOMPARE(settings.playerName(), "Ana");
        QVERIFY(!settings.muted());
    }

    void starsNeverGoDown() {
        Progress progress(path());
        progress.award("campaign/meadow", 2);
        progress.award("campaign/meadow", 1);
        QCOMPARE(progress.stars("campaign/meadow"), 2);
    }

    void aKeyIsReboundUnlessItClashes() {
        Settings settings(path());
        const KeysPage page(settings);
        const auto rebindUp = [&](Qt::Key key) {
            auto* button = page.findChild<QPushButton*>();
            button->click();
            QTest::keyClick(button, key);
            return settings.keys().keyOf({0, Direction::Up}).name();
        };
        QCOMPARE(rebindUp(Qt::Key_W), "↑");
        QCOMPARE(page.findChild<QLabel*>("keysMessage")->text(),
                 "W is already taken (Player 2: Up).");
        QCOMPARE(rebindUp(Qt::Key_P), "↑");
        QCOMPARE(rebindUp(Qt::Key_Escape), "↑");
        QCOMPARE(rebindUp(Qt::Key_T), "T");
        QVERIFY(!settings.keys().steeringOf({Qt::Key_Up}));
    }

    void aFullDiskIsReportedAndCostsNoStar() {
#ifdef Q_OS_LINUX
        Progress progress(path());
        for (int board = 0; board < 20; ++board)
            progress.award("puzzles/board-" + QString::number(board), 3);
        const QByteArray before = contentsOf(path());
        const QSignalSpy failed(&progress.storage(), &IniFile::failed);
        // With room for a lock file but not for the stars, QSettings alone cuts the file short.
        for (const qint64 room : {0LL, 250LL, before.size() + 3LL}) {
            const auto full = diskFullAt(room);
            progress.award("campaign/meadow", 2);
            progress.storage().flush();
        }
        QCOMPARE(failed.size(), 1);
        QCOMPARE(contentsOf(path()), before);
        QCOMPARE(progress.stars("campaign/meadow"), 2);
        progress.storage().flush();
        QVERIFY(!progress.storage().trouble());
        QCOMPARE(Progress(path()).stars("campaign/meadow"), 2);
        QCOMPARE(QDir(folder_.path()).entryList(QDir::Files).size(), 1);
#else
        QSKIP("Needs a limit on the size of files");
#endif
    }

    void whatAnotherWriterChangedStays() {
        Progress first(path());
        Progress(path()).award("campaign/meadow", 2);
        first.award("puzzles/first-light", 1);
        QCOMPARE(Progress(path()).stars("campaign/meadow"), 2);
    }

private:
    QString path() const { return folder_.filePath("settings.ini"); }

    QTemporaryDir folder_;
};

SERPENTINE_TEST(SettingsTest)
#include "settings_test.moc"
