#pragma once

#include <QDialog>

class QButtonGroup;
class QSpinBox;

namespace serpentine {

class Document;

/// Asks for a size and an anchor, and resizes the board when accepted.
class ResizeDialog : public QDialog {
    Q_OBJECT

public:
    ResizeDialog(Document& document, QWidget* parent);

    void accept() override;

private:
    QSpinBox* sideBox(int cells);
    QWidget* anchorButtons();

    Document& document_;
    QSpinBox* width_;
    QSpinBox* height_;
    QButtonGroup* anchors_;
};

} // namespace serpentine
