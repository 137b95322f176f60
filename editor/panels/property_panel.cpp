#include "editor/panels/property_panel.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "editor/document/document.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMetaProperty>
#include <QPushButton>
#include <QSpinBox>
#include <QWheelEvent>

namespace serpentine {
namespace {

using Changed = std::function<void(const QVariant&)>;

class SeedValidator : public QValidator {
public:
    using QValidator::QValidator;

    State validate(QString& input, int& /*position*/) const override {
        input = input.trimmed();
        const bool isSeed = parseNumber<std::uint64_t>(input.toStdString()).has_value();
        return isSeed || input.isEmpty() ? Acceptable : Invalid;
    }
};

/// Scrolling the form must not change the fields that pass under the mouse.
template <typename Widget>
class WheelWhenFocused : public Widget {
public:
    WheelWhenFocused() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override {
        if (this->hasFocus())
            Widget::wheelEvent(event);
        else
            event->ignore();
    }
};

QLineEdit* editorFor(Property::Text /*field*/, const Changed& changed) {
    auto* edit = new QLineEdit;
    edit->setMaxLength(limits::textCharacters);
    QObject::connect(edit, &QLineEdit::textEdited, edit, changed);
    return edit;
}

QWidget* editorFor(Property::Seed /*field*/, const Changed& changed) {
    QLineEdit* edit = editorFor(Property::Text{}, changed);
    edit->setValidator(new SeedValidator(edit));
    edit->setPlaceholderText(PropertyPanel::tr("Random"));
    return edit;
}

QWidget* editorFor(Property::Flag /*field*/, const Changed& changed) {
    auto* box = new QCheckBox;
    QObject::connect(box, &QCheckBox::toggled, box, changed);
    return box;
}

QWidget* editorFor(const Property::Number& field, const Changed& changed) {
    auto* box = new WheelWhenFocused<QSpinBox>;
    box->setRange(field.lowest, field.highest);
    box->setSingleStep(field.step);
    box->setSpecialValueText(field.lowestText);
    QObject::connect(box, &QSpinBox::valueChanged, box, changed);
    return box;
}

QWidget* editorFor(const Property::Choice& field, const Changed& changed) {
    auto* box = new WheelWhenFocused<QComboBox>;
    box->addItems(field.names);
    QObject::connect(box, &QComboBox::currentIndexChanged, box, changed);
    return box;
}

void showValue(QWidget& editor, const QVariant& value) {
    const QSignalBlocker blocker(editor);
    if (auto* combo = qobject_cast<QComboBox*>(&editor)) {
        combo->setCurrentIndex(value.toInt());
    } else if (auto* edit = qobject_cast<QLineEdit*>(&editor)) {
        edit->setText(value.toString());
        edit->home(false);
    } else {
        editor.metaObject()->userProperty().write(&editor, value);
    }
}

} // namespace

PropertyPanel::PropertyPanel(Document& document)
    : document_(document), form_(new QFormLayout(this)) {
    form_->setRowWrapPolicy(QFormLayout::WrapLongRows);
    form_->setContentsMargins(0, 8, 2, 8);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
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
    rows_.clear();
    while (form_->rowCount() > 0)
        form_->removeRow(0);
    const auto addRow = [this](const QString& text, QWidget* editor, const QString& help) {
        auto* label = new QLabel(text);
        label->setBuddy(editor);
        label->setToolTip(help);
        label->setMinimumHeight(editor->sizeHint().height());
        editor->installEventFilter(this);
        editor->setToolTip(help);
        editor->setAccessibleName(text);
        editor->setAccessibleDescription(help);
        editor->setMinimumWidth(9 * fontMetrics().height());
        editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        form_->addRow(label, editor);
    };
    size_ = new QPushButton;
    connect(size_, &QPushButton::clicked, this, &PropertyPanel::resizeRequested);
    addRow(tr("Size"), size_, tr("Resize the board"));
    for (Property& property : document_.kit().properties()) {
        const Changed changed = [this, row = static_cast<int>(rows_.size())](
                                    const QVariant& value) { change(row, value); };
        QWidget* editor = std::visit(
            [&changed](const auto& field) -> QWidget* { return editorFor(field, changed); },
            property.field);
        addRow(property.label, editor, property.help);
        rows_.push_back({std::move(property), editor});
    }
}

void PropertyPanel::refresh() {
    size_->setText(tr("%L1 × %L2…").arg(document_.size().width).arg(document_.size().height));
    for (const auto& [property, editor] : rows_) {
        form_->setRowVisible(editor, property.applies(document_.board()));
        if (editor != changing_)
            showValue(*editor, property.read(document_.board()));
    }
}

void PropertyPanel::change(int row, const QVariant& value) {
    const auto& [property, editor] = rows_[static_cast<std::size_t>(row)];
    AnyBoard board = document_.board();
    property.write(board, value);
    const bool isTyped = !std::holds_alternative<Property::Flag>(property.field) &&
                         !std::holds_alternative<Property::Choice>(property.field);
    changing_ = editor;
    document_.draft(std::move(board), document_.selection());
    document_.commit(tr("Change “%1”").arg(property.label), isTyped ? row : -1);
    changing_ = nullptr;
}

} // namespace serpentine
