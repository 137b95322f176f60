#include "editor/panels/property_panel.h"

#include "editor/document/document.h"
#include "editor/panels/property_fields.h"
#include "editor/panels/widgets.h"
#include "resources/dialogs/length_limit.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

#include <utility>

namespace serpentine {
namespace {

template <typename... Kinds>
bool isOneOf(const Property& property) {
    return (std::holds_alternative<Kinds>(property.field) || ...);
}

} // namespace

PropertyPanel::PropertyPanel(Document& document) : document_(document) {
    // The first form is measured before it is on the editor's page, and would get a game's large
    // look.
    setProperty("desk", true);
    (new QVBoxLayout(this))->setContentsMargins(0, 0, 2, 8);
    connect(&document, &Document::replaced, this, &PropertyPanel::rebuild);
    connect(&document, &Document::boardChanged, this, &PropertyPanel::refresh);
    rebuild();
    refresh();
}

/// Undo and redo belong to the document, not to the field that has the focus.
bool PropertyPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
}

void PropertyPanel::rebuild() {
    if (std::exchange(kit_, &document_.kit()) == &document_.kit())
        return;
    rows_.clear();
    delete form_;
    form_ = new QWidget(this);
    auto* grid = new QGridLayout(form_);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(0, 4);
    grid->setColumnStretch(1, 5);
    for (PropertyGroup& group : kit_->properties()) {
        grid->addWidget(group.isRare ? makeFold(group.title) : makeHeading(group.title),
                        grid->rowCount(), 0, 1, 2, Qt::AlignLeft);
        for (Property& property : group.properties)
            addRow(*grid, std::move(property), group.isRare);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    layout()->addWidget(form_);
}

QWidget* PropertyPanel::makeHeading(const QString& title) const {
    QLabel* heading = paragraph(title, "heading");
    heading->setWordWrap(false);
    heading->setContentsMargins(0, rows_.empty() ? 6 : 12, 0, 0);
    return heading;
}

QWidget* PropertyPanel::makeFold(const QString& title) {
    auto* fold = new QToolButton;
    fold->setText(title);
    fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    fold->setAutoRaise(true);
    fold->setCheckable(true);
    fold->setChecked(showsRare_);
    const auto point = [fold](bool open) {
        fold->setArrowType(open ? Qt::DownArrow : Qt::RightArrow);
    };
    point(showsRare_);
    connect(fold, &QToolButton::toggled, this, [this, point](bool open) {
        point(showsRare_ = open);
        refresh();
    });
    return fold;
}

void PropertyPanel::addRow(QGridLayout& grid, Property property, bool isRare) {
    QWidget* editor = makeFieldEditor(
        property.field, [this, row = rows_.size()](const QVariant& value) { change(row, value); });
    editor->installEventFilter(this);
    editor->setToolTip(property.help);
    editor->setAccessibleName(property.label);
    editor->setAccessibleDescription(property.help);
    // A list keeps room for its longest choice. The other fields scroll.
    editor->setSizePolicy(isOneOf<Property::Choice>(property) ? QSizePolicy::Minimum
                                                              : QSizePolicy::Ignored,
                          QSizePolicy::Fixed);
    QLabel* label = paragraph(property.label);
    label->setToolTip(property.help);

    const int row = grid.rowCount();
    if (isOneOf<Property::Message, Property::Pictures>(property)) {
        grid.addWidget(label, row, 0, 1, 2);
        grid.addWidget(editor, row + 1, 0, 1, 2);
    } else {
        grid.addWidget(label, row, 0);
        grid.addWidget(editor, row, 1);
    }
    if (isOneOf<Property::Message>(property))
        static_cast<QLineEdit*>(editor)->setPlaceholderText(property.help);
    if (isOneOf<Property::Text, Property::Message>(property))
        grid.addWidget(makeLengthNote(*static_cast<QLineEdit*>(editor)), grid.rowCount(), 0, 1, 2);
    rows_.push_back({std::move(property), label, editor, isRare});
}

/// A line that shows from when a field refuses text until the board next changes.
QWidget* PropertyPanel::makeLengthNote(QLineEdit& edit) const {
    QLabel* note = limitLength(edit);
    connect(&document_, &Document::boardChanged, note, &QWidget::hide);
    return note;
}

void PropertyPanel::refresh() {
    const AnyBoard& board = document_.board();
    for (const auto& [property, label, editor, isRare] : rows_) {
        const bool shows = (showsRare_ || !isRare) && property.applies(board);
        label->setVisible(shows);
        editor->setVisible(shows);
        if (isOneOf<Property::BoardSize>(property))
            editor->setProperty(
                "text", tr("%L1 × %L2…").arg(document_.size().width).arg(document_.size().height));
        else if (editor != changing_)
            showValue(*editor, property.read(board));
    }
}

void PropertyPanel::change(std::size_t row, const QVariant& value) {
    const Property& property = rows_[row].property;
    if (isOneOf<Property::BoardSize>(property)) {
        Q_EMIT resizeRequested();
        return;
    }
    AnyBoard board = document_.board();
    property.write(board, value);
    const bool isTyped = !isOneOf<Property::Flag, Property::Choice, Property::Pictures>(property);
    changing_ = rows_[row].editor;
    document_.draft(std::move(board), document_.selection());
    //: What Undo takes back. %1 is a setting of the board.
    document_.commit(tr("Change “%1”").arg(property.label), isTyped ? static_cast<int>(row) : -1);
    changing_ = nullptr;
}

} // namespace serpentine
