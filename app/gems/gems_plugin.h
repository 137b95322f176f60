#pragma once

#include "app/play/game_plugin.h"

#include <QCoreApplication>

namespace serpentine {

class GemsPlugin final : public GamePlugin {
    Q_DECLARE_TR_FUNCTIONS(GemsPlugin)

public:
    explicit GemsPlugin(Settings& settings) : settings_(settings) {}

    QString id() const override;
    QString title() const override { return tr("Gems"); }
    Picture banner() const override;
    Picture emblem() const override;
    QList<ModeInfo> modes() const override;
    QList<HelpTopic> help() const override;
    QList<Choice> menuChoices() const override { return {difficultyChoice()}; }
    QList<Choice> otherChoices() const override;
    QWidget* makePickerOptions(const QString& mode, std::uint64_t seed,
                               std::function<void(const AnyBoard&)> play) const override;
    Setup setupFor(const QString& mode, std::uint64_t seed) const override;
    std::optional<Setup> setupFor(const QString& mode, const AnyBoard& board,
                                  std::uint64_t seed) const override;
    std::unique_ptr<Stage> makeStage(Session& session, const StageContext& context) const override;
    Status briefOf(const AnyBoard& board, const Theme& theme) const override;
    std::optional<int> starsOf(const Session& session) const override;
    QStringList describe(const Ranking& ranking, const QString& boardTitle) const override;
    QList<Badge> badges() const override;
    Referee referee() const override;
    Reviewer reviewer() const override { return review; }

private:
    static Choice difficultyChoice();
    static ModeInfo journey();
    static QList<Remark> review(const Recording& recording, const std::function<bool()>& cancelled);

    Settings& settings_;
};

} // namespace serpentine
