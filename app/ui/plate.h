#pragma once

#include <QLabel>

#include <optional>

namespace serpentine {

/// A line of white words on a dark plate, after a star if it is a count of stars. Its lettering
/// follows its height.
class Plate : public QLabel {
    Q_OBJECT

public:
    Plate(const QString& name, QWidget* parent);

    void setStars(int earned, std::optional<int> most = {});
    /// The width that shows all of it at this height.
    int widthAt(int height) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool hasStar_ = false;
};

} // namespace serpentine
