#pragma once

#include "app/game/view/card_text.h"
#include "app/input/command.h"
#include "resources/theme/tones.h"

#include <QWidget>

namespace serpentine {

class Button;
class ResultView;

/// What can be done on a card.
struct CardControls {
    /// The first is the main one, and has the focus. At most three more go under the card.
    QList<Command> commands;
    /// Round buttons for the window's corner.
    QList<Command> corner;
    /// Goes on the card, above the main button.
    QWidget* form = nullptr;
};

/// The card of a paused or finished game, with the mascot, over a blurred picture of the page.
class OverlayCard : public QWidget {
public:
    /// `behind` is a picture of the page, which may be small.
    OverlayCard(const CardText& text, const CardControls& controls, QImage behind, QWidget* parent);

    ResultView& result() const { return *result_; }
    /// The length of the entrance, and a way to seek it.
    qreal entranceSeconds() const;
    void showAt(qreal seconds);
    /// Fades the buttons. They keep the focus, which a screen reader follows.
    void setWaiting(bool waiting);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Button* addButton(const Command& command, const Tone& tone);
    void layOut();
    void paintVeil(QPainter& painter, const QRectF& area) const;
    void paintCompanion(QPainter& painter) const;

    QString headline_;
    CardText::Mood mood_;
    QImage behind_;
    QPixmap veil_;
    ResultView* result_;
    QWidget* form_;
    QList<Button*> buttons_;
    QList<Button*> corner_;
    QRectF card_;
    qreal unit_ = 1;
    qreal time_;
};

} // namespace serpentine
