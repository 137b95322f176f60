#pragma once

#include <QWidget>

class QButtonGroup;
class QGridLayout;
class QLabel;
class QSpinBox;

namespace serpentine {

class Document;
class Toolbox;

/// Everything that can be drawn, in a column under each number key.
class PalettePanel : public QWidget {
    Q_OBJECT

public:
    PalettePanel(const Document& document, Toolbox& toolbox);

    /// Makes the digits choose swatches while the focus is in `page`. So do the keys in their
    /// places, on a layout that has other signs there.
    void takeDigitsOf(QWidget& page);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Selects a number key's first swatch, or its next swatch if the key is pressed again.
    void pressKey(int key);
    void rebuild();
    void choose(int swatch);
    void showBrush();
    void sizeButtons();

    const Document& document_;
    Toolbox& toolbox_;
    QButtonGroup* buttons_;
    QGridLayout* grid_;
    QLabel* name_;
    QLabel* help_;
    QSpinBox* amount_;
    int columns_ = 1;
    int lastKey_ = -1;
};

} // namespace serpentine
