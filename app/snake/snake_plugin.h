#pragma once

#include "app/play/game_plugin.h"
#include "core/session/snake/snake_setup.h"

#include <QCoreApplication>

namespace serpentine {

class SnakePlugin final : public GamePlugin {
    Q_DECLARE_TR_FUNCTIONS(SnakePlugin)

public:
    explicit SnakePlugin(Settings& settings) : settings_(settings) {}

    QString id() const override;
    QString title() const override { return tr("Snake"); }
    Picture banner() const override;
    Picture emblem() const override;
    QList<ModeInfo> modes() const override;
    QList<HelpTopic> help() const override;
    QList<Choice> menuChoices() const override { return {sizeChoice(), speedChoice()}; }
    QWidget* makePickerOptions(const QString& mode, std::uint64_t seed,
                               std::function<void(const AnyBoard&)> play) const override;
    Setup setupFor(const QString& mode, std::uint64_t seed) const override;
    std::optional<Setup> setupFor(const QString& mode, const AnyBoard& board,
                                  std::uint64_t seed) const override;
    std::optional<Setup> setupAgainst(int bots, const AnyBoard& board,
                                      std::uint64_t seed) const override;
    Status briefOf(const AnyBoard& board, const Theme& theme) const override;
    std::unique_ptr<Stage> makeStage(Session& session, const StageContext& context) const override;
    std::optional<int> starsOf(const Session& session) const override;
    QStringList describe(const Ranking& ranking, const QString& boardTitle) const override;
    QStringList partnersFor(const Setup& setup) const override;
    QList<SeatResult> seatsOf(const Session& session) const override;
    QList<Badge> badges() const override;
    Referee referee() const override;

private:
    static Choice sizeChoice();
    static Choice speedChoice();
    static ModeInfo campaign();
    static ModeInfo versus();
    ModeInfo variants() const;
    static QList<ShippedBoard> watchedArenas();
    Setup matchSetup(const snake::Arena& arena, const snake::Lineup& lineup,
                     std::uint64_t seed) const;

    /// Shipped arenas have speeds of their own, which the choice moves up or down a step.
    snake::Speed adjusted(snake::Speed speed) const;

    Settings& settings_;
};

} // namespace serpentine
