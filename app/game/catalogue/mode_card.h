#pragma once

#include "app/game/catalogue/game_info.h"

#include <QAbstractButton>

namespace serpentine {

/// A mode to pick: its picture, its name and one line under that.
class ModeCard : public QAbstractButton {
    Q_OBJECT

public:
    enum class Shape : std::uint8_t {
        Wide,    ///< The line is its description.
        Leading, ///< Like Wide, but highlighted and with a play icon.
        Brief,   ///< The line is a figure, if there is one.
    };

    /// The player's progress in the mode, such as stars or a best score.
    struct Figure {
        QString text;
        QString spoken;
        bool golden = false;
    };

    ModeCard(const ModeInfo& mode, Shape shape);

    void setMode(const ModeInfo& mode);
    void setFigure(const Figure& figure);
    const QString& description() const { return description_; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    /// Emitted when the mouse enters or leaves the card, or the card gains or loses the focus.
    void attentionChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Picture picture_;
    QColor tint_;
    Shape shape_;
    QString description_;
    Figure figure_;
};

} // namespace serpentine
