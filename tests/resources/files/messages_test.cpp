#include "resources/files/words/gems_messages.h"
#include "resources/files/words/snake_messages.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace serpentine;

namespace {

/// The words for each code up to `last`, of which `make` gives an example.
template <typename Code, typename Make>
QStringList wordsUpTo(Code last, Make make) {
    QStringList words;
    for (int code = 0; code <= static_cast<int>(last); ++code)
        words += describe(make(static_cast<Code>(code)));
    return words;
}

} // namespace

class MessagesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyCodeHasASentenceOfItsOwn() {
        QTest::failOnWarning(QRegularExpression("QString::arg"));
        const std::vector<std::string> values{"1", "2", "3", "4"};
        const std::vector<Cell> cells{{2, 3}};
        QStringList all =
            wordsUpTo(FaultCode::CombosImplied, [&](auto code) { return Fault{code, 0, values}; }) +
            wordsUpTo(snake::ImportNote::Code::TextShortened,
                      [&](auto code) { return snake::ImportNote{code, values}; }) +
            wordsUpTo(snake::Problem::Code::GoalTooHigh,
                      [&](auto code) { return snake::Problem{code, cells, values}; }) +
            wordsUpTo(gems::ProblemCode::TargetOutOfReach,
                      [&](auto code) { return gems::Problem{code, cells, {1, 2, 3}}; });
        for (const QString& words : all)
            QVERIFY2((words.endsWith(u'.') || words.endsWith(u'?')) && !words.contains(u'%'),
                     qPrintable(words));
        QCOMPARE(all.removeDuplicates(), 0);
    }

    void valuesLandInTheirPlaces() {
        QCOMPARE(describe(gems::Problem{gems::ProblemCode::TooFewGems, {}, {2, 20, 5}}),
                 "Too few blue gems: the goal needs 20, and the board has 5.");
        QCOMPARE(describe(snake::Problem{snake::Problem::Code::StartFacesWall, {{2, 3}}, {"2"}}),
                 "Start 2, at c4, faces a wall.");
    }

    void quotedTextStaysText() {
        QCOMPARE(describe(Fault{FaultCode::NotANumber, 1200, {"%2", "%1"}}),
                 "Line 1200: “%2” must be a whole number in plain digits, not “%1”.");
    }
};

SERPENTINE_TEST(MessagesTest)
#include "messages_test.moc"
