#include "app/screens/settings/keys_page.h"
#include "tests/support/desk.h"
#include "tests/support/suite.h"

#include <QLabel>
#include <QPushButton>
#include <QTemporaryDir>

using namespace serpentine;

class SettingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { folder_.emplace(); }

    void filesOfVersionOneOpenWhole() {
        Desk desk(SOURCE_DIR "/tests/data/profile-1");
        Roster& roster = desk.roster;
        const Settings settings(roster);
        QCOMPARE(roster.current().name, "Zoë, the second");
        QCOMPARE(settings.valueOf(Settings::themeChoice()), "contrast");
        QCOMPARE(settings.valueOf(Settings::languageChoice()), "pt_BR");
        QCOMPARE(settings.animationSpeed(), 1.5);
        QCOMPARE(settings.volume(), 25);
        QVERIFY(settings.muted() && settings.reducedMotion());
        QCOMPARE(settings.keys().summary(0), "T ← ↓ →");
    }

    void keysAreStoredAlikeOnEverySystem() {
        QCOMPARE(Key::onUsKeyboard('W').toText(), "87@25");
        QVERIFY(Key::fromText("87@25") == Key::onUsKeyboard('W'));
        QVERIFY(Key::fromText("536870968@80") == Key::onNumberPad(8));
        QCOMPARE(Key{Qt::Key_Up}.toText(), "16777235@0");
        // Home, as Linux numbers it and as it arrives here.
        KeyBindings keys;
        QVERIFY(keys.bind({0, Direction::Up}, Key::fromText("16777232@110")));
        const quint32 place = QSysInfo::productType() == "windows" ? 0x147 : 110;
        QVERIFY(keys.steeringOf({Qt::Key_Home, place}) == Steering(0, Direction::Up));
    }

    void aFirstLaunchStartsEasyForGoodAndEarlierPlayersKeepTheirDefault() {
        const Choice level{"a/level", "Level", {{"easy", "Easy"}, {"hard", "Hard"}},
                           "hard",    true,    "easy"};
        for (int launch = 0; launch < 2; ++launch) {
            Desk desk(folder_->path());
            Roster& roster = desk.roster;
            Settings settings(roster);
            QCOMPARE(QFile::exists(path()), launch > 0);
            settings.storage().change({{"window/geometry", "wide"}});
            settings.restoreDefaults();
            QCOMPARE(settings.valueOf(level), "easy");
        }
        Desk earlier(SOURCE_DIR "/tests/data/profile-1");
        QCOMPARE(Settings(earlier.roster).valueOf(level), "hard");
    }

    void aDamagedFileGivesDefaultsAndIsUsableAgain() {
        QFile file(path());
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(
            "\xff\xfe[[\n[preferences]\nvolume=900\ntheme=plaid\nanimation=0\nkeys=1@1\n[broken");
        file.close();
        {
            Desk desk(folder_->path());
            Roster& roster = desk.roster;
            Settings settings(roster);
            QCOMPARE(settings.volume(), 80);
            QCOMPARE(settings.valueOf(Settings::themeChoice()), "system");
            QCOMPARE(settings.animationSpeed(), 1.0);
            QVERIFY(settings.keys() == KeyBindings());
            settings.setVolume(10);
        }
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(file.readAll().contains("volume=10"));
    }

    void aPersonalChoiceFollowsThePlayerAndRestoringDefaultsSparesTheOthers() {
        const Choice level{
            "gems/level", "Level", {{"easy", "Easy"}, {"hard", "Hard"}}, "easy", true};
        Desk desk(folder_->path());
        Roster& roster = desk.roster;
        Settings settings(roster);
        roster.add("Ana");
        settings.choose(level, "hard");
        settings.setMuted(true);
        roster.add("Rui");
        roster.choose("Rui");
        QCOMPARE(settings.valueOf(level), "easy");
        QVERIFY(settings.muted());
        settings.choose(level, "hard");
        settings.restoreDefaults();
        QCOMPARE(settings.valueOf(level), "easy");
        QVERIFY(!settings.muted());
        roster.choose("Ana");
        QCOMPARE(settings.valueOf(level), "hard");
    }

    void aKeyIsReboundUnlessItClashes() {
        Desk desk(folder_->path());
        Roster& roster = desk.roster;
        Settings settings(roster);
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

private:
    UserFolders folders() const { return UserFolders(folder_->path()); }
    QString path() const { return folders().settingsFile; }

    std::optional<QTemporaryDir> folder_;
};

SERPENTINE_TEST(SettingsTest)
#include "settings_test.moc"
