#include "app/game/current/fair_play.h"
#include "app/game/replay/clip_maker.h"
#include "resources/files/replay_file.h"
#include "resources/jobs/executor.h"
#include "tests/support/played_games.h"
#include "tests/support/read_gif.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

using namespace serpentine;
using namespace std::chrono_literals;

namespace {

class Studio : public TestWindow {
public:
    QString status() const { return find<QLabel>("status")->text(); }

    Recording watchRuisGame(const Setup& setup) {
        Recording game = *recordingFromText(botGame(setup, "Rui", {}).recording);
        screens.replay().watch(game);
        return game;
    }

    void openShare() {
        click("share");
        QVERIFY(waitUntil([this] { return find("copyMessage")->isEnabled(); }));
    }

    void startClip(const QString& path) {
        click("saveClip");
        auto* dialog = find<QFileDialog>();
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog*>(dialog)->accept();
    }
};

} // namespace

class ClipWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aClipOfEachGameIsSmallAndMoves_data() {
        QTest::addColumn<bool>("isGems");
        QTest::newRow("gems") << true;
        QTest::newRow("snake") << false;
    }

    void aClipOfEachGameIsSmallAndMoves() {
        QFETCH(bool, isGems);
        Studio app;
        const Recording game = app.watchRuisGame(isGems ? app.gemsPlugin.setupFor("timed", 55)
                                                        : app.snakePlugin.setupFor("walled", 5));
        const QString path = app.scratch.filePath("clip.gif");
        app.openShare();
        app.startClip(path);
        QTRY_VERIFY_WITH_TIMEOUT(app.status().startsWith("Saved “clip.gif”"), 240'000);

        QVERIFY(QFileInfo(path).size() <= ClipMaker::mostBytes);
        const QList<Frame> frames = framesInGif(contentsOf(path));
        QVERIFY(frames.size() > 30);
        QVERIFY(frames.first().picture.width() >= 300);
        std::chrono::milliseconds length{};
        for (const Frame& frame : frames)
            length += frame.length;
        QVERIFY(length >= 3s && length <= 9s);
        // The clip has shown what is coming, as watching would have.
        QVERIFY(!FairPlay::wouldSpoil(app.profile.roster, game, app.profile.seeds.now()));
    }

    void aClipThatIsStoppedLeavesNoFile() {
        Studio app;
        app.watchRuisGame(app.snakePlugin.setupFor("walled", 5));
        app.openShare();
        const QDir folder(app.scratch.filePath("clips"));
        QVERIFY(folder.mkpath("."));
        for (const char* button : {"saveClip", "close"}) {
            app.startClip(folder.filePath("clip.gif"));
            QCOMPARE(app.find<QPushButton>("saveClip")->text(), "Stop");
            // The first frame has been filmed, and the next waits for the event loop.
            while (!app.status().endsWith(u'%'))
                QCoreApplication::processEvents();
            app.find<QPushButton>(button)->click();
            executor::waitForDone();
            QCoreApplication::processEvents();
            QVERIFY(folder.isEmpty());
        }
    }

    void aDailyHasNoClipOnItsDay() {
        Studio app;
        for (const int days : {0, -1}) {
            app.watchRuisGame(app.gemsPlugin.setupFor(
                "daily", dailySeed(app.profile.seeds.today().addDays(days))));
            app.openShare();
            QCOMPARE(app.find("saveClip") != nullptr, days < 0);
            QCOMPARE(app.status().contains("once its day is over"), days == 0);
            app.click("close");
        }
    }

    void anotherPlayersGameKeepsItsPlayer() {
        Studio app;
        app.watchRuisGame(app.snakePlugin.setupFor("walled", 5));
        app.openShare();
        app.click("copyMessage");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("Rui played"));
        QVERIFY(app.profile.roster.signature().isEmpty());
    }
};

SERPENTINE_TEST(ClipWindowTest)
#include "clip_window_test.moc"
