#include "app/games/gems/gems_plugin.h"

#include "app/game/catalogue/mode_parts.h"
#include "app/game/progress/looks.h"
#include "app/games/gems/duel/duel_choices.h"
#include "app/games/gems/duel/duel_together.h"
#include "app/games/gems/duel/rivals.h"
#include "app/games/gems/gems_stage.h"
#include "app/games/gems/new_puzzle_bar.h"
#include "app/games/gems/replay/gems_end_picture.h"
#include "core/gems/formats/design_text.h"
#include "core/session/games.h"
#include "resources/art/gems/gem_heap.h"
#include "resources/art/gems/gems_pictures.h"
#include "resources/files/words/gems_names.h"

namespace serpentine {

GameInfo GemsPlugin::info() const {
    return {.id = QString::fromUtf8(gems::gameName),
            .title = GemsNames::game(),
            .banner = paintGemHeap,
            .emblem = piecesPicture({"b"}),
            .modes = modes(),
            .choices = {difficultyChoice(), GemsStage::hintDelayChoice(),
                        GemsStage::lostPuzzleChoice()},
            .badges = badges(),
            .tune = Tune::Sparkling,
            .calmMode = QString::fromUtf8(traitsOf(gems::Mode::Zen).name),
            .help = std::bind_front(&GemsPlugin::help, this),
            .briefOf = std::bind_front(&GemsPlugin::briefOf, this),
            .makeStage = makeOwnStage<GemsStage, gems::GemsSession>,
            .paintEnd = forOwnSession(paintGemsEnd),
            .botsFace = Rival::faceIn,
            .together = duelTogether(),
            .referee = referee(),
            .plugin = this};
}

QList<ModeInfo> GemsPlugin::modes() const {
    using enum gems::Mode;
    using enum Landscape;
    ModeInfo puzzles =
        withStars(offered<GemsNames>(traitsOf(Puzzle), tr("Empty the board in the fewest moves"),
                                     piecesPicture({"@"})),
                  "puzzles", ModeInfo::Stars::AnyOrder);
    puzzles.pickerOptions = [this](std::uint64_t seed, std::function<void(const AnyBoard&)> play) {
        return new NewPuzzleBar(settings_, seed, std::move(play));
    };
    QList<ModeInfo> modes{
        setIn(Hills, 0x58b947, journey()),
        setIn(Castle, 0xe8507c, duel()),
        setIn(Peaks, 0xe8603c,
              offered<GemsNames>(traitsOf(Timed), tr("Score all you can in sixty seconds"),
                                 paintMinute)),
        setIn(Castle, 0x4f7cee,
              offered<GemsNames>(traitsOf(Classic), tr("Climb the levels until no move is left"),
                                 piecesPicture({"r b", "y p"}))),
        setIn(Works, 0x28b8d8,
              offered<GemsNames>(traitsOf(Rush), tr("Win seconds for the next round"),
                                 piecesPicture({"bt"}))),
        setIn(Cavern, 0xd8923c,
              offered<GemsNames>(traitsOf(Quarry), tr("Dig for treasure against the clock"),
                                 piecesPicture({"$"}))),
        setIn(Marsh, 0x2fb8a0,
              offered<GemsNames>(traitsOf(Zen), tr("No clock, no end, and you can undo"),
                                 paintRipples)),
        setIn(Sea, 0xe8507c,
              offered<GemsNames>(traitsOf(Daily), tr("A new board each day, the same for everyone"),
                                 paintCalendar)),
        setIn(Ruins, 0x9068d8, puzzles),
        setIn(Dunes, 0xe8883c,
              withStars(offered<GemsNames>(traitsOf(Challenge), tr("Tricky boards, in any order"),
                                           piecesPicture({"o*"})),
                        "challenges", ModeInfo::Stars::AnyOrder))};
    for (ModeInfo& mode : modes) {
        const gems::ModeTraits& traits = *table::find(gems::modeTable, mode.id.toStdString());
        mode.travels = traits.progression == gems::Progression::Levels;
        if (traits.hasDifficulty)
            mode.choices = {difficultyChoice()};
    }
    return modes;
}

ModeInfo GemsPlugin::journey() {
    using enum Landscape;
    constexpr int boards = 9;
    ModeInfo mode = withStars(offered<GemsNames>(traitsOf(gems::Mode::Journey),
                                                 tr("Eight chapters, each with something new"),
                                                 piecesPicture({"u"})),
                              "journey", ModeInfo::Stars::InOrder);
    mode.chapters = {{tr("The Meadow"), boards, {Hills, 0x58b947}, piecesPicture({"r* b+"})},
                     {tr("The Glacier"), boards, {Peaks, 0x4fb4ee}, piecesPicture({"b- w="})},
                     {tr("The Harbour"), boards, {Sea, 0x2f7fd0}, piecesPicture({"c1 c3"})},
                     {tr("The Keep"), boards, {Castle, 0x9068d8}, piecesPicture({"p& y&"})},
                     {tr("The Ruins"), boards, {Ruins, 0xe8ae3c}, piecesPicture({"u"})},
                     {tr("The Wildwood"), boards, {Forest, 0x2f9a55}, piecesPicture({"m g"})},
                     {tr("The Foundry"), boards, {Works, 0xe8603c}, piecesPicture({"x 3"})},
                     {tr("The Deep"), boards, {Cavern, 0xc04a9a}, piecesPicture({"e2 $"})}};
    return mode;
}

Choice GemsPlugin::difficultyChoice() {
    Choice choice{"gems/colours", tr("Difficulty"), {}, "7", true, "5"};
    for (const int colours : {5, 6, 7})
        choice.options.append(
            {QString::number(colours),
             tr("%1: %n colour(s)", nullptr, colours).arg(GemsNames::difficulty(colours))});
    return choice;
}

Setup GemsPlugin::setupFor(const QString& mode, std::uint64_t seed) const {
    Setup wish{.game = std::string(gems::gameName), .mode = mode.toStdString(), .seed = seed};
    if (const auto* traits = table::find(gems::modeTable, wish.mode);
        traits && traits->hasDifficulty)
        wish.options["colours"] = settings_.valueOf(difficultyChoice()).toStdString();
    return currentSetup(wish);
}

std::optional<Setup> GemsPlugin::setupFor(const QString& mode, const AnyBoard& board,
                                          std::uint64_t seed) const {
    const auto* design = std::get_if<gems::Design>(&board);
    if (!design)
        return std::nullopt;
    if (mode.toStdString() == traitsOf(gems::Mode::Duel).name)
        return design->refill ? std::optional(setupOf(DuelChoices(settings_).duel(), *design, seed))
                              : std::nullopt;
    return currentSetup({.game = std::string(gems::gameName),
                         .mode = mode.toStdString(),
                         .seed = seed,
                         .board = gems::designText(*design)});
}

Status GemsPlugin::briefOf(const AnyBoard& board, const Theme& theme) const {
    const auto session = gems::GemsSession::start(*setupFor(boardMode, board, 0));
    if (!session)
        return {};
    GemsReport report(**session, nullptr);
    report.setTheme(theme, boardLooksOf(settings_.roster().current()).gems);
    return report.status(0);
}

} // namespace serpentine
