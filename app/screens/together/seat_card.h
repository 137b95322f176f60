#pragma once

#include "app/game/catalogue/together_info.h"
#include "app/ui/button.h"

#include <QTimer>

namespace serpentine {

/// One seat in a lobby: who has it, or else an empty place.
class SeatCard : public CardButton {
    Q_DECLARE_TR_FUNCTIONS(SeatCard)

public:
    struct Content {
        Portrait portrait; ///< It has no face in an empty seat, whose name says what a press does.
        QString tag;
        bool isOwn = false;
        bool isAway = false;
        bool hasMenu = false;
    };

    SeatCard();

    void setContent(Content content);
    /// Shows the words in a bubble for a moment.
    void say(const QString& words);

    QSize sizeHint() const override { return {2 * touchTarget, 2 * touchTarget}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintEmpty(QPainter& painter, const QRectF& area, const Theme& theme) const;
    void paintBubble(QPainter& painter, const QRectF& area) const;

    Content content_;
    QString said_;
    QTimer silence_;
};

} // namespace serpentine
