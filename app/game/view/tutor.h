#pragma once

#include "app/game/catalogue/game_info.h"

namespace serpentine {

/// Teaches the current player a game, and then each thing in it as it first appears: one lesson at
/// a time, and each only once. A lesson never holds up play, and goes by itself as play goes on.
class Tutor {
public:
    /// All three arguments must outlive the tutor.
    Tutor(const GameInfo& game, Stage& stage, Roster& roster);
    ~Tutor();
    Q_DISABLE_COPY_MOVE(Tutor)

    /// The lesson that is due now, if any.
    std::optional<HelpTopic> follow();
    void dismiss();

private:
    QString markOf(const HelpTopic& topic) const;
    bool hasRunItsCourse() const;
    void beginNext();

    QString game_;
    QList<HelpTopic> waiting_;
    const Session& session_;
    Stage& stage_;
    Roster& roster_;
    std::optional<HelpTopic> lesson_;
    std::size_t inputsBefore_ = 0;
    std::int64_t ticksBefore_ = 0;
};

} // namespace serpentine
