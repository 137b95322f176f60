#pragma once

#include "app/game/catalogue/referee.h"

#include <map>

namespace serpentine {

/// The stretch around the step that the playback has just taken. It has no words.
Moment momentAt(const Playback& playback);

/// The last one whose stretch has this position in it, or null.
const Moment* momentAround(const QList<Moment>& moments, std::int64_t position);
/// Null if there are none.
const Moment* bestOf(const QList<Moment>& moments);

/// Keeps a handful of all that happens in a game: the best, apart from each other, and of
/// different kinds where it can.
class MomentPicker {
public:
    static constexpr int mostMoments = 5;
    /// A moment that is worth less is kept only if there is no other.
    static constexpr int notable = 10;
    /// More than anything else is worth.
    static constexpr int victory = 1'000'000;

    explicit MomentPicker(const Playback& playback) : playback_(playback) {}

    /// Notes what happened in the step that the playback has just taken.
    template <typename Kind>
    void note(Kind kind, int worth, const QString& text) {
        add(byKind_[static_cast<int>(kind)], worth, text);
    }
    /// In the order of play.
    QList<Moment> best() const;

private:
    void add(QList<Moment>& ofItsKind, int worth, const QString& text) const;

    const Playback& playback_;
    std::map<int, QList<Moment>> byKind_; ///< Each list has its best first.
};

} // namespace serpentine
