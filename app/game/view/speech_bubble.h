#pragma once

#include "app/game/catalogue/game_info.h"

#include <QWidget>

namespace serpentine {

/// What the mascot says: a lesson with its picture, or only a note. The bubble stands on the foot
/// of the widget, and is as high as its words need.
class SpeechBubble : public QWidget {
public:
    SpeechBubble(HelpTopic words, QWidget* parent);

    const HelpTopic& words() const { return words_; }
    /// Whether a note would need no smaller letters in a bubble of this size.
    bool wordsFitIn(QSize size) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintBubble(QPainter& painter, const Theme& theme) const;

    HelpTopic words_;
    QPixmap picture_; ///< Kept, since the mascot and the praise move over it.
    Theme::Kind drawnIn_ = Theme::Kind::Dark;
};

} // namespace serpentine
