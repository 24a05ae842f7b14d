"""Card art: downloading it, making thumbnails, and serving both."""
