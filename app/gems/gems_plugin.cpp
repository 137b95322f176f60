#include "app/gems/gems_plugin.h"

#include "app/gems/gems_pictures.h"
#include "app/gems/gems_stage.h"
#include "app/gems/new_puzzle_bar.h"
#include "app/play/mode_parts.h"
#include "resources/files/shipped_boards.h"

namespace serpentine {
namespace {

using gems::Mode;

Mode modeNamed(const QString& name) {
    return enumNamed<Mode>(gems::modeNames, name);
}

bool hasDifficulty(Mode mode) {
    return mode == Mode::Timed || mode == Mode::Classic || mode == Mode::Zen;
}

} // namespace

QString GemsPlugin::id() const {
    return QString::fromUtf8(gems::gameName);
}

Picture GemsPlugin::banner() const {
    return piecesPicture({"rybgpo"});
}

QList<ModeInfo> GemsPlugin::modes() const {
    return {{"timed", tr("Timed"), tr("Score all you can in sixty seconds"), paintMinute},
            {"classic", tr("Classic"), tr("Climb the levels until no move is left"),
             piecesPicture({"rb", "yp"})},
            {"zen", tr("Zen"), tr("No clock, no end, and you can undo"), paintRipples},
            {.id = "daily",
             .title = tr("Daily"),
             .description = tr("Thirty moves, the same for everyone today"),
             .picture = paintCalendar,
             .daily = true},
            {"puzzle", tr("Puzzles"), tr("Empty the board in the fewest moves"),
             piecesPicture({"*"}), shippedIn("puzzles"), ModeInfo::Stars::AnyOrder},
            {"challenge", tr("Challenges"), tr("Shaped boards with goals and limits"),
             piecesPicture({"O"}), shippedIn("challenges"), ModeInfo::Stars::AnyOrder}};
}

Choice GemsPlugin::difficultyChoice() {
    return {"gems/colours",
            tr("Difficulty"),
            {{"5", tr("Easy: 5 colours")},
             {"6", tr("Medium: 6 colours")},
             {"7", tr("Hard: 7 colours")}},
            "7"};
}

QList<Choice> GemsPlugin::otherChoices() const {
    return {GemsStage::hintDelayChoice()};
}

QWidget* GemsPlugin::makePickerOptions(const QString& mode,
                                       std::function<void(const AnyBoard&)> play) const {
    return modeNamed(mode) == Mode::Puzzle ? new NewPuzzleBar(settings_, std::move(play)) : nullptr;
}

Setup GemsPlugin::setupFor(const QString& mode, std::uint64_t seed) const {
    return gems::standardSetup(modeNamed(mode), settings_.valueOf(difficultyChoice()).toInt(),
                               seed);
}

std::optional<Setup> GemsPlugin::setupFor(const QString& mode, const AnyBoard& board,
                                          std::uint64_t seed) const {
    const auto* design = std::get_if<gems::Design>(&board);
    return design ? std::optional(gems::designSetup(modeNamed(mode), *design, seed)) : std::nullopt;
}

std::unique_ptr<Stage> GemsPlugin::makeStage(Session& session, const StageContext& context) const {
    return std::make_unique<GemsStage>(dynamic_cast<gems::GemsSession&>(session), context);
}

std::optional<Ranking> GemsPlugin::rankingOf(const Session& session) const {
    const auto& game = dynamic_cast<const gems::GemsSession&>(session);
    if (hasDifficulty(game.mode()))
        return Ranking{QString::number(game.design().colours)};
    if (game.mode() == Mode::Daily)
        return Ranking{QString::number(game.setup().seed)};
    return Ranking{boardFingerprint(game.design()), boardTitle(game.design())};
}

QString GemsPlugin::describe(const QString& mode, const Ranking& ranking) const {
    if (hasDifficulty(modeNamed(mode)))
        return difficultyChoice().labelOf(ranking.variant);
    if (modeNamed(mode) == Mode::Daily)
        return dailyName(ranking.variant);
    return translatedBoardText(ranking.boardTitle.toStdString());
}

} // namespace serpentine
