#include "core/session/gems/gems_setup.h"
#include "core/session/playback.h"
#include "core/session/replay_text.h"
#include "core/session/snake/snake_setup.h"
#include "tests/support/playing.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

using namespace serpentine;

/// These recordings pin the rules. If one stops verifying, players' stored games have stopped too:
/// put the change in a new version of the rules rather than record it again.
class StoredReplaysTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<QString>("name");
        const auto addModes = [](std::string_view game, const auto& modes) {
            for (const std::string_view mode : modes) {
                const std::string name = std::string(game) + '-' + std::string(mode);
                QTest::newRow(name.c_str()) << QString::fromStdString(name);
            }
        };
        addModes(gems::gameName, gems::modeNames);
        addModes(snake::gameName, snake::modeNames);
        for (const char* name :
             {"gems-challenge.3", "gems-classic.2", "gems-daily.2", "gems-daily.3", "gems-puzzle.2",
              "gems-journey.boosted", "gems-timed.2", "gems-timed.3", "gems-zen.2",
              "snake-classic.2", "snake-classic.looks", "snake-daily.2", "snake-daily.3",
              "snake-versus.2", "snake-versus.3", "snake-versus.timed", "snake-walled.2"})
            QTest::newRow(name) << name;
    }

    void init() {
        QFETCH_GLOBAL(QString, name);
        const auto read = parseReplay(
            contentsOf(SOURCE_DIR "/tests/data/replays/" + name + ".replay").toStdString());
        QVERIFY(read);
        recording_ = *read;
        QCOMPARE(recording_.setup.game + '-' + recording_.setup.mode,
                 name.section(u'.', 0, 0).toStdString());
    }

    void playsToItsEndAndItsScore() {
        QVERIFY(recording_.checksum && recording_.score > 0);
        const Verdict verdict = verify(recording_);
        QCOMPARE(verdict.type, Verdict::Type::Valid);
        QCOMPARE(verdict.score, recording_.score);
        QVERIFY(playedToEnd(recording_)->isOver());
    }

    void anAlteredScoreFails() {
        const std::int64_t earned = recording_.score++;
        const Verdict verdict = verify(recording_);
        QCOMPARE(verdict.type, Verdict::Type::WrongScore);
        QCOMPARE(verdict.score, earned);
    }

    void anAlteredMoveFails() {
        const std::size_t count = recording_.inputs.size();
        for (const std::size_t index : {std::size_t{0}, count / 2, count - 1}) {
            Recording shorter = recording_;
            shorter.inputs.erase(shorter.inputs.begin() + static_cast<std::ptrdiff_t>(index));
            QVERIFY(!verify(shorter).valid());

            // In Gems a hint is always legal and scores nothing, which leaves it to the checksum.
            Recording longer = recording_;
            longer.inputs.insert(longer.inputs.begin() + static_cast<std::ptrdiff_t>(index),
                                 {longer.inputs[index].tick, "hint"});
            QVERIFY(!verify(longer).valid());

            Recording changed = recording_;
            std::string& action = changed.inputs[index].action;
            action = action == "left" ? "right" : "left";
            QVERIFY(!verify(changed).valid());
        }
    }

private:
    Recording recording_;
};

SERPENTINE_TEST(StoredReplaysTest)
#include "stored_replays_test.moc"
