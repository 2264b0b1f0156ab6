# Words results as documents, CSV and JSON, and as pages from the Mustache files in templates/.
trojka_add_layer(report USES portable os text files document task judge stress diagnose submission classroom
                 LIBRARIES nlohmann_json::nlohmann_json)
trojka_embed_templates(report)
