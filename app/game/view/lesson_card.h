#pragma once

#include "app/game/catalogue/game_info.h"

#include <QWidget>

namespace serpentine {

/// A lesson beside the board, with room at its foot for the button that dismisses it.
class LessonCard : public QWidget {
public:
    LessonCard(HelpTopic lesson, QWidget* parent);

    const HelpTopic& lesson() const { return lesson_; }
    int heightForWidth(int width) const override;
    /// In the parent's coordinates.
    QRect buttonPlace() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    HelpTopic lesson_;
};

} // namespace serpentine
