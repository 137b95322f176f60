#pragma once

#include "app/game/catalogue/game_info.h"
#include "app/ui/early_picture.h"

#include <QWidget>

namespace serpentine {

class Button;

/// One game on the home screen: its picture, where the player stands, Play and More.
class GameCard : public QWidget {
    Q_OBJECT

public:
    static constexpr QSizeF designSize{420, 410};

    GameCard(const GameInfo& game, QWidget* parent);

    /// Says where Play leads.
    void setNext(const QString& name);

Q_SIGNALS:
    void playChosen();
    void moreChosen();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QRect pictureArea() const { return at(36, 40, 348, 252).toRect(); }
    Picture picture() const;
    QRectF at(qreal x, qreal y, qreal width, qreal height) const;

    const GameInfo& game_;
    QString next_;
    EarlyPicture firstPicture_;
    bool isPainted_ = false;
    Button* play_;
    Button* more_;
};

} // namespace serpentine
