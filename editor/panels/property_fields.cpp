#include "editor/panels/property_fields.h"

#include "core/base/text.h"
#include "editor/panels/picture_picker.h"
#include "editor/panels/property_panel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QMetaProperty>
#include <QPushButton>
#include <QSpinBox>
#include <QWheelEvent>

namespace serpentine {
namespace {

class SeedValidator : public QValidator {
public:
    using QValidator::QValidator;

    State validate(QString& input, int& /*position*/) const override {
        // A Japanese or Chinese input method types wide digits.
        input = input.normalized(QString::NormalizationForm_KC).trimmed();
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

QLineEdit* lineEditFor(const FieldChanged& changed) {
    auto* edit = new QLineEdit;
    QObject::connect(edit, &QLineEdit::textEdited, edit, changed);
    return edit;
}

QWidget* editorFor(Property::Text /*field*/, const FieldChanged& changed) {
    return lineEditFor(changed);
}

QWidget* editorFor(Property::Message /*field*/, const FieldChanged& changed) {
    return editorFor(Property::Text{}, changed);
}

QWidget* editorFor(Property::BoardSize /*field*/, const FieldChanged& changed) {
    auto* button = new QPushButton;
    QObject::connect(button, &QPushButton::clicked, button, changed);
    return button;
}

QWidget* editorFor(const Property::Pictures& field, const FieldChanged& changed) {
    auto* picker = new PicturePicker(field);
    QObject::connect(picker, &PicturePicker::valueChanged, picker, changed);
    return picker;
}

QWidget* editorFor(Property::Seed /*field*/, const FieldChanged& changed) {
    QLineEdit* edit = lineEditFor(changed);
    edit->setValidator(new SeedValidator(edit));
    edit->setPlaceholderText(PropertyPanel::tr("Random"));
    return edit;
}

QWidget* editorFor(Property::Flag /*field*/, const FieldChanged& changed) {
    auto* box = new QCheckBox;
    QObject::connect(box, &QCheckBox::toggled, box, changed);
    return box;
}

QWidget* editorFor(const Property::Number& field, const FieldChanged& changed) {
    auto* box = new WheelWhenFocused<QSpinBox>;
    box->setRange(field.lowest, field.highest);
    box->setSingleStep(field.step);
    box->setGroupSeparatorShown(true);
    box->setSpecialValueText(field.lowestText);
    QObject::connect(box, &QSpinBox::valueChanged, box, changed);
    return box;
}

QWidget* editorFor(const Property::Choice& field, const FieldChanged& changed) {
    auto* box = new WheelWhenFocused<QComboBox>;
    box->addItems(field.names);
    QObject::connect(box, &QComboBox::currentIndexChanged, box, changed);
    return box;
}

} // namespace

QWidget* makeFieldEditor(const Property::Field& field, const FieldChanged& changed) {
    return std::visit([&changed](const auto& kind) { return editorFor(kind, changed); }, field);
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

} // namespace serpentine
