#include "core/base/random.h"
#include "core/gems/checks/problems.h"
#include "core/gems/formats/bpz.h"
#include "core/gems/formats/fingerprint.h"
#include "core/gems/rules/rules.h"
#include "tests/core/gems/pictures.h"
#include "tests/core/gems/stored_boards.h"
#include "tests/support/earlier_text.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::gems;
using namespace std::string_literals;

namespace {

const std::string firstLine = "serpentine: gems 1\n";
const std::string fourRows = ". . . .\n. . . .\n. . . .\nr r . r\n";

std::string withField(const std::string& line) {
    return firstLine + line + "\nboard:\n" + fourRows;
}

std::string withRows(const std::string& body) {
    return firstLine + "board:\n" + body;
}

Design randomDesign(Random& random) {
    Design design{.title = random.below(2) == 0 ? "" : "Café: \"#1\", board:",
                  .cells = Grid<Piece>({random.between(smallestSide, largestSide),
                                        random.between(smallestSide, largestSide)}),
                  .specials = static_cast<SpecialGems>(random.below(3)),
                  .colours = random.between(fewestColours, colourCount),
                  .refill = random.below(2) == 0,
                  .moveLimit = random.below(3) * largestMoveLimit / 2,
                  .timeLimit = random.below(3) * largestTimeLimit / 2,
                  .goal = {static_cast<Goal::Type>(random.below(4))}};
    if (random.below(2) == 0)
        design.seed = random.next() * static_cast<std::uint64_t>(random.below(2));
    if (design.goal.type == Goal::Type::Score)
        design.goal.score = random.below(2) * largestScoreGoal;
    if (design.goal.type == Goal::Type::Collect)
        for (int& amount : design.goal.gems)
            amount = random.below(4) == 0 ? largestCollectGoal : 0;
    const bool later = random.below(2) == 0;
    design.rulesVersion = later ? random.between(1, rulebook.back().version) : 1;
    if (later && design.goal.type == Goal::Type::Collect)
        design.goal.ask(random.pick(allTargets));
    for (Piece& piece : design.cells) {
        piece.kind = static_cast<Kind>(
            random.between(0, static_cast<int>(later ? pieceKinds.back().kind : Kind::Dealt)));
        piece.chained = later && piece.canBeChained() && random.below(4) == 0;
        if (later && piece.kind != Kind::Hole)
            piece.ice = static_cast<std::uint8_t>(random.between(0, thickestIce));
        if (piece.isGem())
            piece.colour = static_cast<Colour>(random.below(colourCount));
        if (const int largest = traitsOf(piece.kind).largestNumber; largest > 0)
            piece.movesLeft = static_cast<std::uint8_t>(random.between(1, largest));
    }
    return design;
}

/// A file whose last row starts with `pieces`.
std::string bpz(char version, const std::string& pieces, std::size_t pieceCount) {
    return std::string(bpzSignature) + version + "\0\0\0\0\0"s + "\1\0a\0\0\2\0bc"s +
           std::string(56, '\xff') + pieces + std::string(8 - pieceCount, '\xff');
}

std::string lastRow(const Design& design) {
    std::string text = pictureText(design.cells);
    text.pop_back();
    return QString::fromStdString(text.substr(text.rfind('\n'))).simplified().toStdString();
}

} // namespace

class GemsFormatTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyDesignSurvivesWritingAndReading() {
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            const Design design = randomDesign(random);
            const auto read = parseDesign(designText(design));
            QVERIFY2(read && *read == design, designText(design).c_str());
        }
    }

    void theStoredSampleOfVersion1Reads() {
        const std::string text = projectFile("tests/data/gems/version-1.gems");
        const Design design = *parseDesign(text);
        QCOMPARE(asEarlierText(designText(design), 1), text);
        QVERIFY(design.specials == SpecialGems::Bombs && design.seed == 42U && !design.refill);
        QCOMPARE(design.goal.gems, (std::array{2, 0, 0, 0, 0, 0, 1}));
        QVERIFY(design.cells[Cell(0, 3)] == Piece(Kind::Bomb, Colour::Red));
        QVERIFY(design.cells[Cell(1, 3)] == Piece(Kind::Cross, Colour::Yellow));
        QCOMPARE(design.cells[Cell(4, 3)].movesLeft, 12);
    }

    void theManualsExamplesAreSoundBoards() {
        const QStringList parts =
            QString::fromStdString(projectFile("docs/reference/gems-format.md")).split("```gems");
        QVERIFY(parts.size() > 2);
        for (const QString& part : parts.mid(1)) {
            const auto design = parseDesign(part.section("```", 0, 0).toStdString());
            QVERIFY2(design && findProblems(*design).empty(), qPrintable(part));
        }
    }

    void aCarelesslyTypedFileReadsLikeACleanOne() {
        const auto typed =
            parseDesign("\r\n Serpentine : GEMS 1\r\nGOAL:Collect  5 RED,2 blue \r\n\r\n"
                        "Board:\r\n. . . .\r\n\r\n.\t.\t.\t.\r\n  .  . . . \r\nR r . R");
        QVERIFY(typed && *typed == *parseDesign(withField("goal: collect 5 red, 2 blue")));
    }

    void aFaultHasItsCauseAndItsLine() {
        using enum FaultCode;
        const std::vector<std::tuple<std::string, FaultCode, int>> texts{
            {"", Empty, 0},
            {"serpentine: arena 1\n", WrongFormat, 1},
            {"serpentine: gems " + std::to_string(rulebook.back().version + 1) + "\n", NewerVersion,
             1},
            {firstLine, MissingKey, 0},
            {withField("colrs: 5"), UnknownKey, 2},
            {withField("colours: 8"), OutOfRange, 2},
            {withField("rules-version: 0"), OutOfRange, 2},
            {withField("rules-version: 2\ncombos: no"), CombosImplied, 3},
            {withField("moves: many"), NotANumber, 2},
            {withField("rules: some"), UnknownChoice, 2},
            {withField("goal:"), BadValue, 2},
            {withField("goal: score -1"), BadValue, 2},
            {withField("goal: collect 5"), BadValue, 2},
            {withField("goal: collect 5 pink"), BadValue, 2},
            {withField("goal: collect 5 red, 6 red"), BadValue, 2},
            {withField("title: " + std::string(201, 'a')), TextTooLong, 2},
            {withRows(""), BoardSize, 3},
            {withRows("r r r\nr r r\nr r r\nr r r"), BoardSize, 3},
            {withRows(fourRows + fourRows + fourRows + fourRows + fourRows), BoardSize, 3},
            {withRows(fourRows + "r r"), UnevenRow, 7},
            {withRows(fourRows + "r r 0 r"), UnknownSymbol, 7},
            {withRows(fourRows + "r r 100 r"), UnknownSymbol, 7},
            {withRows(fourRows + "r r x* r"), UnknownSymbol, 7}};
        for (const auto& [text, code, line] : texts) {
            const auto design = parseDesign(text);
            QVERIFY2(!design && design.error().code == code, text.c_str());
            QCOMPARE(design.error().line, line);
        }
        QVERIFY(parseDesign(withRows("r q"), 11).error() == Fault(UnknownSymbol, 13, {"q", "b1"}));
    }

    void movesAreNamedByTwoNeighbours() {
        QCOMPARE(moveName({{2, 2}, {2, 3}}), "c3-c4");
        QVERIFY(parseMove("C4-c3") == Move({2, 3}, {2, 2}));
        for (const char* name : {"", "-", "c3", "c3-", "c3-c3", "c3-d4", "a1-a65535", "c3-c4-c5"})
            QVERIFY2(!parseMove(name), name);
    }

    void bpzPiecesDependOnTheVersion() {
        const auto first = parseBpz(bpz(1, "\0\0\3\1\7\0\4\10\0\11\0"s, 5) + "ignored");
        QCOMPARE(lastRow(*first), "y r* 5 x @ . . .");
        QVERIFY(first->isPuzzle() && first->specials == SpecialGems::Bombs);
        QCOMPARE(lastRow(*parseBpz(bpz(2, "\1\0\2\0\4\0\5\0\6\0\7\0\10\0\0"s, 7))),
                 "w b p o g x 1 .");
    }

    void aDamagedBpzGivesThePlace() {
        const std::string whole = bpz(2, "\10\0\3"s, 1);
        for (std::size_t size = 1; size < whole.size(); ++size)
            QVERIFY(parseBpz(whole.substr(0, size)).error() ==
                    Fault(FaultCode::Truncated, 0, {std::to_string(size)}));
        QVERIFY(parseBpz(bpz(2, "\12\0"s, 1)).error() ==
                Fault(FaultCode::BadByte, 0, {"75", "10"}));
        QVERIFY(parseBpz(bpz(2, "\10\0\143"s, 1)).error() ==
                Fault(FaultCode::BadByte, 0, {"77", "99"}));
        QVERIFY(parseBpz(bpz(3, "", 0)).error().code == FaultCode::NewerVersion);
        QVERIFY(parseBpz(firstLine).error().code == FaultCode::WrongFormat);
    }

    void theStoredSampleOfVersion2Reads() {
        const std::string text = projectFile("tests/data/gems/version-2.gems");
        const Design design = *parseDesign(text);
        QVERIFY((design.cells[{3, 2}] ==
                 Piece{.kind = Kind::Gem, .colour = Colour::Green, .chained = true, .ice = 2}));
        QVERIFY((design.cells[{1, 5}] == Piece{.kind = Kind::Crate, .movesLeft = 3, .ice = 1}));
        QVERIFY(std::ranges::all_of(design.goal.targets, std::identity()));
        QCOMPARE(asEarlierText(designText(design), 2), text);
        QCOMPARE(fingerprintOf(design), "1b6ade937691fbc8");
    }

    void aBoardKeepsItsRulesInTheNewestFormat() {
        const auto rulesOnceSaved = [](const std::string& rest) {
            const std::string text = designText(*parseDesign("serpentine: gems 2\n" + rest));
            return text.starts_with("serpentine: gems 3\n")
                       ? oldestRulesFor(*parseDesign(text)).version
                       : 0;
        };
        QCOMPARE(rulesOnceSaved("board:\n" + fourRows), 1);
        QCOMPARE(rulesOnceSaved("combos: no\nboard:\n" + fourRows), 1);
        QCOMPARE(rulesOnceSaved("combos: yes\nboard:\n" + fourRows), 2);
        QCOMPARE(rulesOnceSaved("goal: clear rocks\nboard:\n" + fourRows), 2);
        for (const char* symbol : {"r-", "?&", "c2", "m", "u", "e1", "$", "rt"})
            QCOMPARE(rulesOnceSaved("board:\n" + fourRows + symbol + " . . ."), 2);
    }

    void theStoredSampleWithASizeAndEarlierRulesReads() {
        const std::string text = projectFile("tests/data/gems/version-3.sized.gems");
        const Design design = *parseDesign(text);
        QVERIFY(oldestRulesFor(design) == firstRules);
        QCOMPARE(design.closing, "Well done!");
        QCOMPARE(designText(design), text);
        QVERIFY(*parseDesign(asEarlierText(text, 1)) == design);
    }

    void theStoredSampleOfVersion3Reads() {
        const std::string text = projectFile("tests/data/gems/version-3.gems");
        const Design design = *parseDesign(text);
        QVERIFY(oldestRulesFor(design) == thirdRules);
        QCOMPARE(design.marks.three, 12);
        QCOMPARE(asEarlierText(designText(design), 3), text);
        QCOMPARE(fingerprintOf(design), "e46c8700b34bf067");
    }

    void fromVersion3TheFirstLineNamesTheRules() {
        const std::string first = "serpentine: gems 3\n";
        const std::string board = "board:\n" + fourRows;
        const Design plain = *parseDesign(first + board);
        QVERIFY(oldestRulesFor(plain) == thirdRules);
        QVERIFY(fingerprintOf(plain) != fingerprintOf(*parseDesign(firstLine + board)));
        QVERIFY(*parseDesign(first + "combos: yes\n" + board) == plain);
        QVERIFY(parseDesign(first + "combos: no\n" + board).error() ==
                Fault(FaultCode::CombosImplied, 2));
    }

    void aLongGoalIsRefusedByItsWrongItem() {
        const auto design = parseDesign(
            withField("goal: collect 10 red, all ice, all chains, all crates, all mist"));
        QCOMPARE(design.error().values.at(1), "all mist");
    }

    void newPiecesAndGoalsMayBeTypedLoosely() {
        QVERIFY(picture("C M R-& 10=/c2 u BT .--") == picture("c1 m r&- 10=/c2 u bt .="));
        QVERIFY(*parsePicture(LineReader(fourRows + "cr&-c2=10=")) ==
                picture(". . . ./. . . ./. . . ./r r . r/c1 r&- c2= 10="));
        QVERIFY(parseDesign(withField("goal: Clear Ice, crate, 5 red"))->goal ==
                parseDesign(withField("goal: collect 5 red, all ice, all crates"))->goal);
    }

    void aWrongPieceIsNamed() {
        const auto faultOf = [](const std::string& symbol) {
            return parseDesign(withRows(fourRows + ". " + symbol + " . .")).error();
        };
        for (const char* symbol : {"x&", ".&", "c1&", "#-", "r=-", "r&&"})
            QVERIFY2(faultOf(symbol) == Fault(FaultCode::WrongLayer, 7, {symbol, "b5"}), symbol);
        for (const char* symbol : {"c4", "c0", "e12", "&", "xt"})
            QVERIFY2(faultOf(symbol) == Fault(FaultCode::UnknownSymbol, 7, {symbol, "b5"}), symbol);
        QVERIFY(parseDesign(withField("combos: no") + "m . . .").error() ==
                Fault(FaultCode::CombosImplied, 2));
        QCOMPARE(parseDesign(withField("goal: collect 3 relics")).error().code,
                 FaultCode::BadValue);
    }
};

SERPENTINE_TEST(GemsFormatTest)
#include "gems_format_test.moc"
