#pragma once

#include "editor/document/property.h"

class QWidget;

/// The widgets that edit each kind of property.
namespace serpentine {

using FieldChanged = std::function<void(const QVariant&)>;

QWidget* makeFieldEditor(const Property::Field& field, const FieldChanged& changed);
/// It does not count as a change.
void showValue(QWidget& editor, const QVariant& value);

} // namespace serpentine
