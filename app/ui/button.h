#pragma once

#include "resources/art/picture.h"
#include "resources/art/symbols.h"
#include "resources/theme/surfaces.h"

#include <QCoreApplication>
#include <QPushButton>

#include <optional>

namespace serpentine {

/// The kit's button: words, a symbol or both, on a face that squashes when it is pressed. Its
/// lettering follows its height. Enter presses it, and an arrow key leads to its neighbour on that
/// side.
class Button : public QPushButton {
    Q_DECLARE_TR_FUNCTIONS(Button)

public:
    /// `name` is its object name.
    Button(const QString& name, const QString& text, const Tone& tone,
           std::optional<Symbol> symbol = {}, QWidget* parent = nullptr);

    /// A round button, whose text is only for its tooltip and for screen readers.
    static Button* round(const QString& name, const QString& text, Symbol symbol,
                         QWidget* parent = nullptr);

    void setTone(const Tone& tone);
    void setSymbol(std::optional<Symbol> symbol);
    /// It goes before the words of a button that has no symbol.
    void setPicture(Picture picture);

    /// A red dot on its corner says that something new lies behind it, until it is clicked.
    void setHasNews(bool hasNews);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {touchTarget, touchTarget}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A button that is too narrow for its words shows only its symbol.
    bool showsWords() const { return !symbol_ || 2 * width() > 3 * height(); }
    /// The side of its symbol or picture, as a share of the height of its face.
    qreal signShare() const;

    Tone tone_;
    std::optional<Symbol> symbol_;
    Picture picture_;
    bool round_ = false;
    bool hasNews_ = false;
};

/// The base of a card that paints itself and is pressed like a button. Enter presses it, and an
/// arrow key leads to its neighbour on that side.
class CardButton : public QAbstractButton {
public:
    using QAbstractButton::QAbstractButton;

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

/// How any button of ours is to be painted now.
ButtonState stateOf(const QAbstractButton& button);

} // namespace serpentine
