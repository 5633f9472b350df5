"""What drawing a page takes, whether as a PDF or as a picture."""
