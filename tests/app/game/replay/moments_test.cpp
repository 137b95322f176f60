#include "app/game/replay/moment_picker.h"
#include "core/session/replay_text.h"
#include "resources/files/replay_file.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

using namespace serpentine;

namespace {

QList<Moment> momentsIn(const Catalogue& catalogue, const Recording& recording) {
    auto playback = *Playback::start(recording);
    return catalogue.gameOf(recording.setup).referee.moments(playback.session(), playback, [] {
        return false;
    });
}

QStringList wordsOf(const QList<Moment>& moments) {
    QStringList words;
    for (const Moment& moment : moments)
        words << moment.text;
    return words;
}

} // namespace

class MomentsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyStoredReplayHasAHandfulInOrder() {
        const TestWindow app;
        const QFileInfoList files =
            QDir(SOURCE_DIR "/tests/data/replays").entryInfoList({"*.replay"});
        QVERIFY(files.size() > 10);
        for (const QFileInfo& file : files) {
            const Recording recording = *recordingFromText(contentsOf(file.filePath()));
            const QList<Moment> moments = momentsIn(app.catalogue, recording);
            const QByteArray story =
                (file.fileName() + ": " + wordsOf(moments).join(u'|')).toUtf8();
            QVERIFY2(moments.size() <= MomentPicker::mostMoments, story);
            QVERIFY2(!moments.isEmpty() || recording.score == 0, story);
            std::int64_t reached = 0;
            for (const Moment& moment : moments) {
                QVERIFY2(reached <= moment.from && moment.from < moment.at, story);
                QVERIFY2(moment.at <= moment.until, story);
                QVERIFY2(moment.until <= recording.ticks + std::ssize(recording.inputs), story);
                QCOMPARE(momentAround(moments, moment.from), &moment);
                reached = moment.at;
            }
        }
    }

    void theWordsOfAMoveAreTrue() {
        const TestWindow app;
        const auto session = *gems::GemsSession::start(app.gemsPlugin.setupFor("zen", 7));
        QList<int> matches;
        session->played.connect(
            [&](const gems::Turn& turn) { matches << turn.steps.back().cascade; });
        while (matches.size() < 60)
            session->input(gems::moveName(session->board().moves().front()));
        int checked = 0;
        for (const Moment& moment : momentsIn(app.catalogue, session->recording())) {
            QCOMPARE(moment.from, moment.at - 1);
            if (!moment.text.endsWith("in a row!"))
                continue;
            QCOMPARE(moment.text.section(u' ', 0, 0).toInt(), matches[moment.from]);
            ++checked;
        }
        QVERIFY(checked > 0);
    }

    void aWinIsTheBestMoment() {
        const TestWindow app;
        const Recording won = *recordingFromText(
            contentsOf(SOURCE_DIR "/tests/data/campaign/66-the-grand-feast.replay"));
        const QList<Moment> moments = momentsIn(app.catalogue, won);
        QCOMPARE(bestOf(moments)->text, "The winning move!");
        QCOMPARE(bestOf(moments)->at, won.ticks + std::ssize(won.inputs));
    }

    void onlyATurnAtTheLastStepIsANearMiss() {
        const TestWindow app;
        const auto missesWhenTurning = [&app](int stepsEarly) {
            const auto session = *snake::SnakeSession::start(app.snakePlugin.setupFor("walled", 3));
            const snake::World& world = session->world();
            const Cell start = world.snakes()[0].head();
            const auto go = [&session](Direction way, int steps) {
                session->input(snake::turnAction(0, way));
                for (int step = 0; step < steps; ++step)
                    session->tick();
            };
            go(Direction::Up, start.y - stepsEarly);
            go(Direction::Left, start.x - stepsEarly);
            go(Direction::Down, 3);
            return wordsOf(momentsIn(app.catalogue, session->recording())).count("A near miss!");
        };
        QCOMPARE(missesWhenTurning(0), 1);
        QCOMPARE(missesWhenTurning(1), 0);
    }
};

SERPENTINE_TEST(MomentsTest)
#include "moments_test.moc"
