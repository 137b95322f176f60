#pragma once

#include "app/game/catalogue/game_plugin.h"
#include "core/session/snake/snake_setup.h"

#include <QCoreApplication>

namespace serpentine {

class SnakePlugin final : public GamePlugin {
    Q_DECLARE_TR_FUNCTIONS(SnakePlugin)

public:
    explicit SnakePlugin(Settings& settings) : settings_(settings) {}

    GameInfo info() const override;
    Setup setupFor(const QString& mode, std::uint64_t seed) const override;
    std::optional<Setup> setupFor(const QString& mode, const AnyBoard& board,
                                  std::uint64_t seed) const override;
    std::optional<Setup> setupAgainst(int bots, const AnyBoard& board,
                                      std::uint64_t seed) const override;
    QStringList partnersFor(const Setup& setup) const override;

private:
    QList<ModeInfo> modes() const;
    QList<HelpTopic> help() const;
    static QList<Badge> badges();
    static Referee referee();
    static Choice sizeChoice();
    static Choice speedChoice();
    static Choice fruitChoice();
    static ModeInfo campaign();
    ModeInfo versus() const;
    ModeInfo variants() const;
    static QList<ShippedBoard> watchedArenas();

    /// Shipped arenas have speeds of their own, which the choice moves up or down a step.
    snake::Speed adjusted(snake::Speed speed) const;

    Settings& settings_;
};

} // namespace serpentine
