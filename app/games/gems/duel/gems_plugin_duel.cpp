// The part of GemsPlugin that offers duels.

#include "app/game/catalogue/mode_parts.h"
#include "app/games/gems/duel/duel_page.h"
#include "app/games/gems/gems_plugin.h"
#include "core/session/gems/gems_setup.h"
#include "resources/art/faces/faces.h"
#include "resources/files/words/gems_names.h"
#include "resources/theme/drawing.h"

#include <QPointer>

namespace serpentine {

namespace {

void paintTwoRivals(QPainter& painter, const QRectF& area, const Theme& theme) {
    const QRectF face = squareIn(area, 0.7);
    const QPointF apart(0.3 * face.width(), 0.16 * face.height());
    rivalFace(5)(painter, face.translated(apart.x(), -apart.y()), theme);
    rivalFace(2)(painter, face.translated(-apart.x(), apart.y()), theme);
}

} // namespace

ModeInfo GemsPlugin::duel() const {
    ModeInfo mode = offered<GemsNames>(traitsOf(gems::Mode::Duel),
                                       tr("Take turns against a friend or a bot"), paintTwoRivals);
    mode.isDuel = true;
    mode.progress = [](const Player& player) {
        return std::pair<int, int>(DuelChoices::rungsBeatenBy(player), gems::ladderRungs);
    };
    mode.form = [this, id = mode.id](const FormLinks& links) {
        auto* page = new DuelPage(settings_);
        QObject::connect(page, &DuelPage::playChosen, page, [this, id, links] {
            links.start(*setupFor(id, gems::Duel::design(), 0));
        });
        QObject::connect(page, &DuelPage::ownBoardsChosen, page, links.pickOwnBoard);
        QObject::connect(page, &DuelPage::newFriendRequested, page, [page = QPointer(page), links] {
            links.addPlayer([page](const Player& player) {
                if (page)
                    page->chooseFriend(player.handle());
            });
        });
        return page;
    };
    return mode;
}

std::optional<Setup> GemsPlugin::setupAgainst(int /*bots*/, const AnyBoard& board,
                                              std::uint64_t seed) const {
    const auto* design = std::get_if<gems::Design>(&board);
    if (!design)
        return std::nullopt;
    return setupOf(DuelChoices(settings_).duelWithABot(), *design, seed);
}

Setup GemsPlugin::rematchOf(Setup setup) const {
    auto duel = gems::duelSetupOf(setup);
    if (!duel)
        return setup;
    duel->terms.starter = gems::Duel::rivalOf(duel->terms.starter);
    return withDuel(std::move(setup), *duel);
}

Setup GemsPlugin::withAPerson(Setup setup) const {
    // Only a duel can be played by bots alone.
    gems::DuelSetup duel = gems::duelSetupOf(setup).value();
    duel.bots[0] = nullptr;
    return withDuel(std::move(setup), duel);
}

QStringList GemsPlugin::partnersFor(const Setup& setup) const {
    if (const auto duel = gems::duelSetupOf(setup); !duel || duel->people() < 2)
        return {};
    const Player* partner = DuelChoices(settings_).friendInPlay();
    return {partner ? partner->name : QString()};
}

} // namespace serpentine
