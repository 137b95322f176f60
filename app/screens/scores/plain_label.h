#pragma once

#include <QLabel>

namespace serpentine {

/// A label that wraps, and never takes a player's name for markup.
inline QLabel* plainLabel(const char* role, const QString& text = {}) {
    auto* label = new QLabel;
    label->setProperty("role", role);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

} // namespace serpentine
