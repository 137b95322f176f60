#include "app/games/snake/steering/course_correction.h"
#include "tests/support/suite.h"

using namespace serpentine;

class CourseCorrectionTest : public QObject {
    Q_OBJECT

    static constexpr qreal frame = 0.016;
    const std::vector<TrackCell> guessed_{{{5, 0}}, {{4, 0}}, {{3, 0}}, {{2, 0}}, {{1, 0}}};

    static qreal headOn(CourseCorrection& correction, const std::vector<TrackCell>& track,
                        bool underWay = true) {
        SnakePose pose{track, 0.5, 3.5};
        correction.follow(pose, underWay, frame);
        return pose.head;
    }

private Q_SLOTS:
    void aSnakeThatWasGuessedRightIsLeftAlone() {
        CourseCorrection correction;
        headOn(correction, guessed_);
        QCOMPARE(headOn(correction, {{{6, 0}}, {{5, 0}}, {{4, 0}}, {{3, 0}}, {{2, 0}}}), 0.5);
        QVERIFY(correction.echo().track.empty());
    }

    void theHeadHurriesFromTheForkWhileTheWrongWayFades() {
        const std::vector<TrackCell> turned{{{3, 2}}, {{3, 1}}, {{3, 0}}, {{2, 0}}, {{1, 0}}};
        CourseCorrection correction;
        headOn(correction, guessed_);
        qreal head = headOn(correction, turned);
        QCOMPARE(head, 2.0);
        QCOMPARE(correction.echo().track.size(), 3);
        for (int frames = 0; frames < 12; ++frames) {
            const qreal before = std::exchange(head, headOn(correction, turned));
            QVERIFY(head < before && before - head < 0.5);
        }
        QVERIFY(head < 0.55 && correction.echo().track.empty());
    }

    void aNewRoundIsNoCorrection() {
        CourseCorrection correction;
        headOn(correction, guessed_, false);
        QCOMPARE(headOn(correction, {{{9, 9}}, {{8, 9}}}), 0.5);
        QVERIFY(correction.echo().track.empty());
    }
};

SERPENTINE_TEST(CourseCorrectionTest)
#include "course_correction_test.moc"
