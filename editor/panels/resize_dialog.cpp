#include "editor/panels/resize_dialog.h"

#include "editor/document/document.h"
#include "editor/panels/widgets.h"
#include "editor/tools/select_tool.h"

#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QRadioButton>
#include <QSpinBox>

namespace serpentine {
namespace {

/// An anchor's column and row (0 to 2) say how many halves of the growth go left and above.
constexpr Size anchorGrid{3, 3};

} // namespace

ResizeDialog::ResizeDialog(const Document& document, SelectTool& tool, QWidget* parent)
    : QDialog(parent), document_(document), tool_(tool), width_(sideBox(document.size().width)),
      height_(sideBox(document.size().height)), anchors_(new QButtonGroup(this)) {
    setWindowTitle(tr("Resize Board"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(tr("&Width"), width_);
    form->addRow(tr("&Height"), height_);
    //: The corner or side at which the drawing stays.
    form->addRow(tr("Anchor"), anchorButtons());
    form->addRow(paragraph(tr("What you have drawn stays at the anchor."), "quiet"));
    form->addRow(buttons);
    width_->selectAll();
}

void ResizeDialog::accept() {
    const Size before = document_.size();
    const Size after{width_->value(), height_->value()};
    const Cell anchor = anchorGrid.cellAt(anchors_->checkedId());
    tool_.resize(after, {(after.width - before.width) * anchor.x / 2,
                         (after.height - before.height) * anchor.y / 2});
    QDialog::accept();
}

QSpinBox* ResizeDialog::sideBox(int cells) {
    auto* box = new QSpinBox;
    box->setRange(document_.kit().smallestSide, document_.kit().largestSide);
    box->setCorrectionMode(QSpinBox::CorrectToNearestValue);
    box->setValue(cells);
    return box;
}

QWidget* ResizeDialog::anchorButtons() {
    const QStringList names{tr("Top left"),    tr("Top"),    tr("Top right"),
                            tr("Left"),        tr("Centre"), tr("Right"),
                            tr("Bottom left"), tr("Bottom"), tr("Bottom right")};
    auto* frame = new QFrame;
    frame->setProperty("role", "card");
    frame->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* grid = new QGridLayout(frame);
    grid->setVerticalSpacing(12);
    for (const Cell cell : CellRange(anchorGrid)) {
        const int index = anchorGrid.indexOf(cell);
        auto* button = new QRadioButton;
        button->setAccessibleName(names[index]);
        button->setToolTip(names[index]);
        button->setChecked(cell == Cell{1, 1});
        anchors_->addButton(button, index);
        grid->addWidget(button, cell.y, cell.x);
    }
    return frame;
}

} // namespace serpentine
