#pragma once

#include <QDialog>

class QButtonGroup;
class QSpinBox;

namespace serpentine {

class Document;
class SelectTool;

/// Asks for a size and an anchor, and resizes the board when accepted.
class ResizeDialog : public QDialog {
    Q_OBJECT

public:
    ResizeDialog(const Document& document, SelectTool& tool, QWidget* parent);

    void accept() override;

private:
    QSpinBox* sideBox(int cells);
    QWidget* anchorButtons();

    const Document& document_;
    SelectTool& tool_;
    QSpinBox* width_;
    QSpinBox* height_;
    QButtonGroup* anchors_;
};

} // namespace serpentine
