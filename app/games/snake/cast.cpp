#include "app/games/snake/cast.h"

#include "app/data/players/player_key.h"
#include "app/game/progress/looks.h"
#include "core/session/snake/snake_session.h"
#include "resources/files/words/rival_words.h"

namespace serpentine {

Cast::Cast(const snake::SnakeSession& session, QStringList names, const QStringList& looks)
    : session_(session), names_(std::move(names)) {
    std::ranges::transform(names_, names_.begin(), tidyName);
    QList<SnakeSkin> skins;
    QList<snake::Rival> rivals;
    for (int player = 0; player < std::ssize(session.players()); ++player) {
        if (const auto rival = session.rivalAt(player)) {
            rivals << *rival;
            continue;
        }
        const SnakeOutfit outfit = outfitNamed(looks.value(player));
        skins << outfit.skin;
        fruit_ << outfit.fruit;
    }
    // The spare look is that of one more person, who wants the first one's skin.
    looks_ = dressed(skins + QList{skins.first()}, rivals);
    looks_.move(skins.size(), looks_.size() - 1);
}

QString Cast::nameOf(const snake::SnakeSession& session, const QStringList& names, int player) {
    if (const auto rival = session.rivalAt(player))
        return rivalName(*rival);
    if (!session.isMatch())
        return you();
    return names.value(player).isEmpty() ? tr("Player %1").arg(player + 1) : names[player];
}

SnakeLook Cast::lookOf(int snake, bool alive) const {
    SnakeLook look = looks_[session_.world().field().ownerOf(snake)];
    look.alive = alive;
    return look;
}

QString Cast::introductions() const {
    QStringList lines;
    for (int player = 0; player < std::ssize(session_.players()); ++player)
        if (const auto rival = session_.rivalAt(player))
            lines << rivalLine(*rival);
    return lines.join(u'\n');
}

} // namespace serpentine
