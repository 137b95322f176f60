#include "app/games/snake/snake_end_picture.h"

#include "app/games/snake/cast.h"
#include "core/session/snake/snake_session.h"
#include "resources/art/snake/arena_art.h"
#include "resources/art/snake/field_painter.h"
#include "resources/art/snake/starting_body.h"

#include <QPainter>

namespace serpentine {
namespace {

constexpr qreal fallenOpacity = 0.6;
/// The fog lifts when a game ends. A thin one tells such a game apart, and hides nothing.
constexpr qreal mistOpacity = 0.7;
constexpr int mistClearing = 6;

void paintAtRest(QPainter& painter, SnakePainter& snakes, const snake::World& world, int index,
                 SnakeLook look) {
    const snake::Snake& snake = world.snakes()[index];
    std::vector<TrackCell> track;
    track.reserve(snake.body.size());
    for (const snake::Segment& segment : snake.body)
        track.push_back({segment.cell, segment.heading});
    const int length = snake.length() + addStartingBody(track, world, index);
    snakes.paint(painter, {.track = track, .tail = length - 1.0, .facing = snake.heading}, look);
}

} // namespace

void paintSnakeEnd(const snake::SnakeSession& session, QPainter& painter, const QRectF& area,
                   const EndStyle& style) {
    const snake::World& world = session.world();
    const qreal rim = std::min(area.width(), area.height()) / 50;
    const ArenaFrame frame{.width = rim, .verge = rim / 3};
    const BoardGeometry geometry =
        BoardGeometry::fitted(session.arena().tiles.size(), area - (QMarginsF() + frame.reach()),
                              painter.device()->devicePixelRatio());
    const Lawn lawn = Lawn::of(style.theme, style.scenery.tint);
    paintLitArena(painter, session.arena(), geometry, lawn, frame);

    const Cast cast(session, {}, style.looks);
    FieldPainter field(geometry, lawn.theme, cast.fruit());
    SnakePainter snakes(geometry, lawn.theme);
    painter.save();
    painter.setClipRect(geometry.bounds() + (QMarginsF() + frame.verge));
    field.paintFixtures(painter, world, 1, area);
    if (session.arena().variants.has(snake::Variant::Fog)) {
        painter.setOpacity(mistOpacity);
        field.paintFog(painter, {{geometry.centreOf(world.snakes().front().head()), mistClearing}},
                       area);
        painter.setOpacity(1);
    }
    field.paintItems(painter, world, 1);
    field.paintPatrols(painter, world, 1);
    // The fallen lie under the others.
    for (const bool standing : {false, true}) {
        painter.setOpacity(standing ? 1 : fallenOpacity);
        for (int index = 0; index < std::ssize(world.snakes()); ++index) {
            const int owner = world.field().ownerOf(index);
            const bool stands = session.isMatch()
                                    ? world.snakes()[index].alive || session.matchLeader() == owner
                                    : owner == 0 || world.snakes()[index].alive;
            if (stands == standing)
                paintAtRest(painter, snakes, world, index, cast.lookOf(index));
        }
    }
    painter.restore();
}

} // namespace serpentine
