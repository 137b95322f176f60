#pragma once

#include "app/game/catalogue/game_plugin.h"

#include <QCoreApplication>

namespace serpentine {

namespace gems {
class GemsSession;
}

class GemsPlugin final : public GamePlugin {
    Q_DECLARE_TR_FUNCTIONS(GemsPlugin)

public:
    explicit GemsPlugin(Settings& settings) : settings_(settings) {}

    GameInfo info() const override;
    Setup setupFor(const QString& mode, std::uint64_t seed) const override;
    std::optional<Setup> setupFor(const QString& mode, const AnyBoard& board,
                                  std::uint64_t seed) const override;

    std::optional<Setup> setupAgainst(int bots, const AnyBoard& board,
                                      std::uint64_t seed) const override;
    Setup rematchOf(Setup setup) const override;

    Setup withAPerson(Setup setup) const override;
    QStringList partnersFor(const Setup& setup) const override;

private:
    QList<ModeInfo> modes() const;
    QList<HelpTopic> help() const;
    Status briefOf(const AnyBoard& board, const Theme& theme) const;
    static QList<Badge> badges();
    static Referee referee();
    static Choice difficultyChoice();
    static ModeInfo journey();
    ModeInfo duel() const;
    static QList<Remark> review(const gems::GemsSession& session, Playback& playback,
                                const Referee::Cancelled& cancelled);

    Settings& settings_;
};

} // namespace serpentine
