#pragma once

#include "resources/art/mascot.h"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace serpentine {

class PictureBox;

/// The mascot over a headline and a sentence, for while there is nothing else to show.
class MessageView : public QWidget {
public:
    explicit MessageView(const QString& name);

    /// A screen reader is told of a change.
    void setMessage(const QString& headline, const QString& sentence, Mascot::Mood mood);
    /// It goes under the words.
    void addButton(QWidget* button);

private:
    PictureBox* mascot_;
    QLabel* headline_;
    QLabel* sentence_;
    QBoxLayout* buttons_;
};

} // namespace serpentine
