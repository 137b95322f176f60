#pragma once

#include "app/game/catalogue/referee.h"

#include <QSlider>

namespace serpentine {

class ReplayPlayer;

/// A slider over a replay. It has a star at each of the best moments, which a press goes to, and
/// a mark at each missed move once those have been asked for.
class SeekBar : public QSlider {
    Q_OBJECT

public:
    explicit SeekBar(ReplayPlayer& player);

    /// Where a playback position lies along the bar.
    int placeOf(std::int64_t position) const;

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int knobWidth() const;
    /// The moment whose star is nearest to this place, if one is within a finger's reach.
    const Moment* momentNear(int x) const;

    ReplayPlayer& player_;
};

} // namespace serpentine
