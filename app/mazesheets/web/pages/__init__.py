"""The pages that teachers and pupils open."""
